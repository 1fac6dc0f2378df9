import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { Contract, ms, onClock, Param, previous, t } from '@hsdk/graph';
import { openInspector } from '@hsdk/inspector';
import { createTensor, dtypeOf } from '@hsdk/tensor';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { chain, Relay, realtime, Sink, Ticker } from './graphs/parts.js';
import { inspect, load, readUntil } from './rig.ts';

class Tuned extends Ticker {
  gain = new Param(z.number().max(9), { default: 1, mutable: 'runtime' });
  label = new Param(z.string(), { default: 'x', mutable: 'runtime' });
  fixed = new Param(z.number(), { default: 1 });
  key = new Param(z.string().min(8), {
    default: 'first-secret',
    mutable: 'runtime',
    sensitive: true,
  });
  compute() {
    return this.out.emit(`the key is ${this.key.value}`);
  }
}

function tuned() {
  const graph = realtime();
  const source = graph.op(Tuned, 'source', { type: t.string });
  return inspect(chain(graph, source, graph.op(Sink, 'sink', undefined, t.string)));
}

async function statusOf(url: string, headers = {}, method = 'GET') {
  const [response] = await once(request(url, { headers, method, agent: false }).end(), 'response');
  response.destroy();
  return response.statusCode;
}

async function edit(url: string, name: string, text: string) {
  const body = JSON.stringify({ operator: 0, name, text });
  const response = await fetch(`${url}params`, { method: 'POST', body });
  return [response.status, await response.text()];
}

async function changedParams(url: string, last: string) {
  const { frame } = await readUntil(url, ({ frame }) => frame.operators[0].params?.[last]);
  return frame.operators[0].params;
}

test('every route needs the token, a loopback Host and no other Origin', async () => {
  const { url } = await tuned();
  const { origin, port, hostname } = new URL(url);
  expect(hostname).toBe('127.0.0.1');
  for (const path of ['', 'main.js', 'page.css', 'events', 'params']) {
    const method = path === 'params' ? 'POST' : 'GET';
    const status = (base: string, headers = {}) => statusOf(base + path, headers, method);
    const passed = path === 'params' ? 400 : 200;
    expect(await status(url, { origin })).toBe(passed);
    expect(await status(url, { host: `localhost:${port}` })).toBe(passed);
    expect(await status(`${origin}/`)).toBe(403);
    expect(await status(`${origin}/${'0'.repeat(32)}/`)).toBe(403);
    expect(await status(url, { host: `127.0.0.1.example.test:${port}` })).toBe(403);
    expect(await status(url, { origin: 'http://example.test' })).toBe(403);
    expect(await status(url, { origin: 'null' })).toBe(403);
  }
  expect(await statusOf(url.slice(0, -1))).toBe(302);
  expect(await statusOf(`${url}..%2findex.js`)).toBe(404);
});

test('a port in use is refused', async () => {
  const { url, plan } = await tuned();
  const port = Number(new URL(url).port);
  await expect(openInspector(plan, { port })).rejects.toThrow('INSPECTOR_PORT_UNAVAILABLE');
});

test('an edit is applied, or refused with the reason', async () => {
  const { url, session } = await tuned();
  expect(await edit(url, 'gain', '2.5')).toEqual([200, '']);
  expect(await edit(url, 'label', '12')).toEqual([200, '']);
  expect(await edit(url, 'gain', '10')).toEqual([400, expect.stringContaining('9')]);
  expect(await edit(url, 'fixed', '2')).toEqual([400, expect.stringContaining('mutable')]);
  expect(await edit(url, 'label', 'x'.repeat(70_000))).toEqual([
    400,
    expect.stringContaining('at most'),
  ]);
  for (const body of ['{', 'null', '{"operator":9,"name":"gain","text":"1"}']) {
    expect((await fetch(`${url}params`, { method: 'POST', body })).status).toBe(400);
  }
  expect(await changedParams(url, 'label')).toEqual({ gain: '2.5', label: '"12"' });
  expect(session.state).toBe('running');
});

test('an edit does not round a stamp', async () => {
  const anything = {
    '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) },
  };
  class Cutoff extends Ticker {
    stamp = new Param(anything, { default: 0n, mutable: 'runtime' });
  }
  const graph = realtime();
  graph.op(Cutoff, 'cutoff', {});
  const { url } = await inspect(graph);
  expect(await edit(url, 'stamp', '1520531124150444163')).toEqual([200, '']);
  expect(await changedParams(url, 'stamp')).toEqual({ stamp: '1520531124150444163n' });
});

test('a sensitive value is never sent, even when a payload repeats it', async () => {
  const { url } = await tuned();
  expect(await edit(url, 'key', 'second-secret')).toEqual([200, '']);
  expect(await edit(url, 'key', 'secret')).toEqual([400, expect.not.stringContaining('secret')]);
  for (const operator of [0, 1]) {
    const { text } = await readUntil(url, ({ detail }) => detail.previews.length, operator);
    expect(text).not.toContain('secret');
  }
});

test('nor when a text in a list does', async () => {
  class Listing extends Tuned {
    compute() {
      return this.out.emit([{ label: this.key.value, score: 2 }]);
    }
  }
  const graph = realtime();
  const type = t.list(t.struct('Found', { label: t.text(20), score: t.u8 }), 3);
  graph.op(Listing, 'source', { type });
  const { url } = await inspect(graph);
  const { text } = await readUntil(url, ({ detail }) => detail.previews.length, 0);
  expect(text).toContain('[0].score');
  expect(text).not.toContain('secret');
});

test.each([
  ['a number', z.number(), 731904],
  ['digits', z.string(), '731904'],
])(
  '%s that is sensitive is not sent as a number, through feedback either',
  async (_, schema, pin) => {
    class Lock extends Relay {
      pin = new Param(schema, { default: pin, sensitive: true });
      compute() {
        return this.out.emit(Number(this.pin.value));
      }
    }
    class Echo extends Relay {
      contract() {
        return new Contract().trigger(onClock({ period: ms(5) })).input(this.in, previous(0));
      }
    }
    const graph = realtime();
    const [echo, lock] = [graph.op(Echo, 'echo'), graph.op(Lock, 'lock')];
    chain(graph, echo, lock).addFlow(lock.out, echo.in, { feedback: true });
    const { url } = await inspect(graph);
    for (const operator of [0, 1]) {
      const { detail } = await readUntil(url, ({ detail }) => detail.previews.length, operator);
      expect(detail.previews[0].series).toEqual([]);
      expect(detail.previews[0].text).toBeUndefined();
    }
  },
);

async function previewOf(type, make: () => unknown) {
  const graph = realtime();
  graph.op(Ticker, 'source', { type, make, count: 1 });
  const { url, session } = await inspect(graph);
  expect(await session.wait()).toBe('completed');
  return (await readUntil(url, () => true, 0)).detail.previews[0];
}

test("a preview runs none of a payload's code", async () => {
  const trap = vi.fn();
  const value = { n: [1, 2n], proxy: new Proxy({}, { ownKeys: trap, get: trap }), self: {} };
  Object.defineProperty(value, 'getter', { get: trap, enumerable: true });
  const { series } = await previewOf(t.local('Thing'), () => value);
  expect(series).toEqual([
    ['n[0]', [1]],
    ['n[1]', [2]],
  ]);
  expect(trap).not.toHaveBeenCalled();
});

test.each([
  ['HWC', Uint8Array, [400, 640, 3], (at) => [9, 99, 199][at % 3], [320, 200, 9, 99, 199]],
  [
    'NCHW',
    Float32Array,
    [1, 3, 8, 10],
    (at) => [-1, 1, -0.6][Math.floor(at / 80)],
    [10, 8, 0, 255, 51],
  ],
  ['HW', Uint16Array, [8, 8], (at) => (at === 1 ? 5000 : 1000), [8, 8, 0, 255, 0]],
])('a tensor in %s is a picture', async (_, Elements, shape, element, expected) => {
  const data = Elements.from({ length: shape.reduce((a, b) => a * b) }, (_, at) => element(at));
  const { image } = await previewOf(t.local('Image'), () =>
    createTensor(dtypeOf(data), shape, data),
  );
  const [a, b, c] = Buffer.from(image.base64, 'base64');
  expect([image.width, image.height, a, b, c]).toEqual(expected);
});

test('a page that reads nothing holds up neither the run, another page nor the close', async () => {
  const { url, session, inspector } = await inspect(await load('wide'));
  const { port, pathname, host } = new URL(url);
  const stuck = connect(Number(port), '127.0.0.1').pause();
  onTestFinished(() => void stuck.destroy());
  stuck.write(`GET ${pathname}events HTTP/1.1\r\nHost: ${host}\r\n\r\n`);
  await readUntil(url, ({ frame }) => frame.operators[0].activations > 10);
  session.requestStop();
  expect(await session.wait()).toBe('stopped');
  await inspector.close();
  await expect(statusOf(url)).rejects.toThrow('ECONNREFUSED');
});

test('a URL is shown without its credentials, and is not taken back in that form', async () => {
  class Link extends Ticker {
    url = new Param(z.string(), { default: 'rtsp://camera/first-secret', mutable: 'runtime' });
    compute() {
      return this.out.emit(`reading ${this.url.value}`);
    }
  }
  const graph = realtime();
  const source = graph.op(Link, 'source', { type: t.string });
  const { url } = await inspect(chain(graph, source, graph.op(Sink, 'sink', undefined, t.string)));
  expect(await edit(url, 'url', 'rtsp://admin:second-secret@other/main')).toEqual([200, '']);
  const { url: shown } = await changedParams(url, 'url');
  const { text } = await readUntil(url, ({ detail }) => detail.previews.length, 0);
  expect(shown).toBe('"rtsp://other/…"');
  expect(text).toContain('reading rtsp://');
  expect(text).not.toContain('secret');
  expect(await edit(url, 'url', shown)).toEqual([400, expect.stringContaining('whole')]);
});

test('a replicated stage is one operator, with the times of its replicas', async () => {
  const { url, idOf, session, inspector } = await inspect(await load('replicated'));
  await session.updateParams('stage', { gain: 2 });
  const isFull = ({ frame, detail }) =>
    frame?.operators[1]?.compute &&
    detail?.entries.length > 2 &&
    detail.previews.length > 0 &&
    frame.operators[1].params?.gain === '2';
  const { frame, detail } = await readUntil(url, isFull, idOf('stage'));
  expect([frame.operators.length, frame.inputs.length, frame.outputs.length]).toEqual([3, 2, 2]);
  expect(frame.operators[1].compute.meanNs).toBeGreaterThan(4e6);
  expect(detail.entries[0].computeNs).toBeGreaterThan(4e6);
  expect(detail.previews[0].output).toBe(1);
  expect(Object.keys(inspector.timings().operators)).toEqual(['source', 'stage', 'sink']);
}, 60_000);
