import {
  createDiagnostic,
  createLogger,
  describeThrown,
  hasHiddenUrl,
  hideUrls,
  hideUrlsIn,
  RuntimeError,
  setLogSink,
  showUrl,
} from '@hsdk/diagnostics';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';

const url = 'rtsp://admin:SECRET@camera.test:554/main';
const shown = 'rtsp://camera.test:554/…';

test.each([
  [url, shown],
  ['rtsp://admin:my SECRET@camera/main', 'rtsp://camera/…'],
  ['rtsp://admin:a@SECRET@[::1]:554', 'rtsp://[::1]:554/…'],
  ['rtsp://camera/user=admin&password=SECRET', 'rtsp://camera/…'],
  ['HTTP://camera.test?who=a@SECRET', 'HTTP://camera.test/…'],
  ['rtsp://camera/front door?key=SECRET', 'rtsp://camera/…'],
  ['rtsp://camera/a?name=front door&user=my self&key=SECRET', 'rtsp://camera/…'],
  ['https://camera#SECRET', 'https://camera/…'],
  ['nats://SECRET@server:4222/imu', 'nats://server:4222/…'],
  ['nats://server/imu&key=SECRET', 'nats://server/…'],
  ['file://me:SECRET@server/a', 'file://server/…'],
  ['rtsp://admin:12/SECRET@camera/main', 'rtsp://…'],
  ['rtsp://admin:a@SECRET/b@camera/main', 'rtsp://…'],
  ['rtsp://admin:SECRET', 'rtsp://…'],
])('%s is shown as %s, alone and in a sentence', (given, wanted) => {
  expect(showUrl(given)).toBe(wanted);
  expect(hideUrls(`no ${given}: gone (${given}), "${given}".`)).toBe(
    `no ${wanted}: gone (${wanted}), "${wanted}".`,
  );
  expect([hideUrls(wanted), hasHiddenUrl(wanted)]).toEqual([wanted, true]);
});

test.each([
  'ipc://rig/imu',
  'nats://server:4222/rig.imu',
  'file:///home/a b/node_modules/@hsdk/a.ts?x=1',
  'udp://127.0.0.1:5000',
  'udp://:5000',
  'http://camera/',
  '/dev/video0',
  'write nats://host:port/subject, or ipc://name',
  'http://camera.test:80 refused me@here',
])('%s stays as it is', (text) => {
  expect([hideUrls(text), hasHiddenUrl(text)]).toEqual([text, false]);
});

test('a quoted URL is hidden up to its closing mark, and one in a list of files too', () => {
  expect(hideUrls(`'http://a/?k=it's SECRET' failed`)).toBe(`'http://a/…' failed`);
  expect(hideUrls(JSON.stringify({ a: 'http://a/" SECRET', b: 1 }))).toBe(
    '{"a":"http://a/…","b":1}',
  );
  expect(hideUrls('file:///a,http://b/SECRET')).toBe('file:///a,http://b/…');
});

test('the words after a URL stay, unless a query follows them', () => {
  expect(hideUrls('http://a/x failed in rig/cam code=5')).toBe(
    'http://a/… failed in rig/cam code=5',
  );
  expect(hideUrls('http://a/x moved to http://b/y?k=1')).toBe('http://a/… moved to http://b/…');
  expect(hideUrls('http://a/x: try ?k=1')).toBe('http://a/…: try ?k=1');
});

test('no secret survives in a value, wherever it stands and whatever surrounds it', () => {
  const noise = fc.string({ unit: fc.constantFrom(...` '"\\/?#@:&=%.,)a1`), maxLength: 4 });
  const places = [
    (it) => `rtsp://admin:${it}@camera.test/main`,
    (it) => `rtsp://camera.test/${it}`,
    (it) => `http://camera.test:80/a?key=${it}`,
  ];
  const property = fc.property(noise, noise, fc.constantFrom(...places), (before, after, place) => {
    expect(hideUrlsIn(place(`${before}SECRET${after}`))).not.toContain('SECRET');
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('a value is copied only if it holds a URL', () => {
  const plain = { list: [1, 'ipc://a'], when: new Date(0) };
  expect(hideUrlsIn(plain)).toBe(plain);
  const value = { plain, urls: new Map([[url, [new URL(url)]]]), self: {} };
  value.self = value;
  expect(hideUrlsIn(value)).toEqual({ plain, urls: new Map([[shown, [shown]]]), self: '[cycle]' });
});

test("errors and records hide URLs, but not those of a browser's frames", () => {
  expect(new RuntimeError('Failure', `no ${url}`).stack).not.toContain('SECRET');
  const frame = '    at run (http://localhost:5173/src/main.ts:1:2)';
  const error = new Error(`no ${url}`, { cause: { url } });
  error.stack = `Error: no ${url}\n${frame}`;
  const record = createDiagnostic('TOPIC_LINK_LOST', {
    provided: url,
    detail: describeThrown(error),
  });
  expect(JSON.stringify(record)).not.toContain('SECRET');
  expect(record.detail.error.stack).toBe(`Error: no ${shown}\n${frame}`);
});

test("a log's sink gets no credentials", () => {
  const lines = [];
  setLogSink({ warn: (...line) => lines.push(line) });
  onTestFinished(() => setLogSink(undefined));
  const log = createLogger({});
  log.warn({ camera: { url } }, `${url} is slow`);
  log.warn(Object.assign(new Error(`no ${url}`, { cause: new Error(url) }), { input: url }));
  expect(lines[0]).toEqual([{ camera: { url: shown } }, `${shown} is slow`]);
  const { message, stack, input, cause } = lines[1][0].err;
  expect([message, input, cause.message]).toEqual([`no ${shown}`, shown, shown]);
  expect(stack).not.toContain('SECRET');
});
