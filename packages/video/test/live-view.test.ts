import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { connect, createServer } from 'node:net';
import { Contract, hz, Operator, Output, onClock, RealtimeClock } from '@hsdk/graph';
import { imageType, LiveView } from '@hsdk/video';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { children, missing, outcome, start } from './clips.ts';

const streams = [
  { name: '<b>door</b>', width: 65, height: 49, format: 'bgr' },
  { width: 2560, height: 16, format: 'gray' },
];

/** Frames whose first channel is full. */
class Camera extends Operator {
  constructor(spec) {
    super();
    this.out = new Output(imageType(spec));
  }
  contract() {
    return new Contract().trigger(onClock({ rate: hz(50) }));
  }
  compute() {
    const loan = this.out.allocateTensor().unwrap();
    for (let i = 0; i < loan.data.length; i++) loan.data[i] = i % loan.shape[2] === 0 ? 255 : 0;
    return this.out.emit(loan);
  }
}

function show(options) {
  return start((graph) => {
    const view = graph.op(LiveView, 'view', { streams, ...options });
    for (const [i, spec] of streams.entries()) {
      graph.addFlow(graph.op(Camera, `camera${i}`, spec).out, view.in[i]);
    }
  }, new RealtimeClock());
}

async function open() {
  const onListening = vi.fn();
  const session = show({ onListening });
  const url = await vi.waitUntil(() => onListening.mock.lastCall?.[0], 20_000);
  onTestFinished(async () => {
    session.requestStop();
    await session.wait();
    expect(children()).toEqual([]);
  });
  return { session, url };
}

/** Waits for a picture of each stream that is newer than `after`. */
function pictures(url, after = 0) {
  return vi.waitFor(async () => {
    const body = Buffer.from(await (await fetch(`${url}pictures?after=${after}`)).arrayBuffer());
    const at = body.indexOf('\n') + 1;
    const head = JSON.parse(body.subarray(0, at));
    expect(head.streams.every((it) => it.bytes > 0)).toBe(true);
    const cut = at + head.streams[0].bytes;
    return { ...head, jpegs: [body.subarray(at, cut), body.subarray(cut)] };
  }, 20_000);
}

const decoded = (input) =>
  execFileSync('ffmpeg', '-v error -i - -pix_fmt rgb24 -f rawvideo -'.split(' '), { input });

describe.skipIf(missing)('LiveView', { timeout: 60_000 }, () => {
  test('shows each stream in its own colours, and encodes nothing until it is watched', async () => {
    const { session, url } = await open();
    await vi.waitFor(() => expect(session.stats().operators.view.activations).toBeGreaterThan(4));
    expect(children()).toEqual([]);
    const { streams, jpegs } = await pictures(url);
    expect(streams.map(({ name }) => name)).toEqual(['<b>door</b>', '2']);
    const [blue, white] = jpegs.map(decoded);
    expect([blue.length, white.length]).toEqual([65 * 49 * 3, 1280 * 8 * 3]);
    expect([...blue.subarray(0, 3), white[0]].map((it) => it > 128)).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });

  test('the run and other viewers go on, past a stalled viewer and a stopped ffmpeg', async () => {
    const { session, url } = await open();
    const { port, host, pathname } = new URL(url);
    const stalled = connect(Number(port), '127.0.0.1')
      .on('error', () => {})
      .pause();
    stalled.write(`GET ${pathname}pictures HTTP/1.1\r\nHost: ${host}\r\n\r\n`.repeat(8));
    await pictures(url, (await pictures(url)).serial);
    for (const pid of children()) process.kill(pid, 'SIGSTOP');
    await fetch(`${url}pictures`);
    const count = () => session.stats().operators.view.activations;
    const before = count();
    await vi.waitFor(() => expect(count()).toBeGreaterThan(before + 30), 20_000);
    stalled.destroy();
  });

  test('answers only its own address, host and page', async () => {
    const { url } = await open();
    const status = async (address, headers) =>
      (await once(get(address, { headers }), 'response'))[0].resume().statusCode;
    expect(await status(url)).toBe(200);
    expect(await status(new URL('/pictures', url))).toBe(403);
    expect(await status(`${url}pictures`, { host: 'example.test' })).toBe(403);
    expect(await status(`${url}pictures`, { origin: 'http://example.test' })).toBe(403);
  });

  test('a port that is taken fails the start', async () => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const { error } = await outcome(show({ port: server.address().port }));
    server.close();
    expect(error).toMatch(/VIDEO_VIEW_PORT_UNAVAILABLE.*EADDRINUSE/);
  });
});
