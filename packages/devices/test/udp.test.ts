import { join } from 'node:path';
import { compile } from '@hsdk/compile';
import { udpSink, udpSource } from '@hsdk/devices';
import { formatDiagnostics } from '@hsdk/diagnostics';
import { Graph, ms, RealtimeClock, t } from '@hsdk/graph';
import { recorder, replay, withRecordedSources } from '@hsdk/mcap';
import { map } from '@hsdk/operators';
import { runAsync, run as runPlan } from '@hsdk/runtime';
import { expect, test } from 'vitest';
import { folder, freePort, host, logged, peer, reconnect, start, until } from './rig.ts';

const decode = (packet) => Number(String(packet));

test('a source waits for its port, and logs each silence and return', async () => {
  const [device, squatter] = [await peer(), await peer()];
  const { port } = squatter;
  const Source = udpSource(t.f64, { host, port, decode, reconnect, timeout: ms(100) });
  const run = await start(t.f64, { Source });
  expect(logged('EADDRINUSE')).toBe(1);
  await squatter.close();
  await until(() => logged('sent nothing') === 1);
  device.send('noise', port);
  device.send('1', port);
  await until(() => run.values().length === 1);
  expect([run.values(), run.counts('source').corrupt]).toEqual([[1], 1]);
  expect(logged('is back')).toBeGreaterThanOrEqual(2);
});

test('tensors are decoded into the pool, which a corrupt packet does not drain', async () => {
  const [device, port] = [await peer(), await freePort()];
  const Block = t.tensor({ dtype: 'u8', shape: [2] });
  const Source = udpSource(Block, {
    host,
    port,
    decode(packet, pool) {
      const loan = pool.allocateTensor().unwrap();
      loan.data.set(packet);
      return loan;
    },
  });
  const run = await start(Block, { Source });
  for (let i = 0; i < 40; i++) device.send('too long', port);
  device.send(Uint8Array.of(1, 2), port);
  await until(() => run.values().length === 1);
  expect([[...run.values()[0].data], run.counts('source').corrupt]).toEqual([[1, 2], 40]);
});

test("capture times keep the spacing of the device's counter", async () => {
  const [device, port] = [await peer(), await freePort()];
  const deviceClock = { bits: 32, tick: ms(1), counter: (value) => value };
  const run = await start(t.f64, { Source: udpSource(t.f64, { host, port, decode, deviceClock }) });
  device.send(String(2 ** 32 - 1), port);
  await until(() => run.samples.length === 1);
  const first = performance.now();
  await until(() => performance.now() > first + 10);
  device.send('1', port);
  await until(() => run.samples.length === 2);
  expect(run.samples[1].captureTime - run.samples[0].captureTime).toBeCloseTo(ms(2), -4);
});

test('a slow consumer loses the oldest packets, which are counted', async () => {
  const [device, port] = [await peer(), await freePort()];
  const graph = new Graph('slow', { defaultClock: new RealtimeClock() });
  const source = graph.op(udpSource(t.f64, { host, port, decode, backlog: 4 }), 'source');
  const Stuck = map(t.f64, t.f64, (_, ctx) => ctx.sleep(ms(60_000)).then(() => 0));
  graph.addFlow(source.out, graph.op(Stuck, 'stuck').in, { queueDepth: 1 });
  await using session = runAsync(compile(graph));
  await until(() => session.stats().operators.source?.state === 'waiting');
  for (let i = 0; i < 50; i++) device.send('1', port);
  await until(() => session.stats().inputs['source.packets'].accepted === 50);
  expect(session.stats().inputs['source.packets'].queued).toBeLessThanOrEqual(4);
  expect(session.stats().lost).toBeGreaterThanOrEqual(44);
});

test('a sink logs one loss while it is refused, and one return', async () => {
  const port = await freePort();
  const run = await start(t.f64, {
    Sink: udpSink(t.f64, { host, port, encode: String, reconnect }),
  });
  await until(() => run.send(1) && run.counts('sink').sent > 5);
  const device = await peer(port);
  await until(() => run.send(2) && logged('is back') && device.heard.includes('2'));
  expect([logged('ECONNREFUSED'), logged('is back')]).toEqual([1, 1]);
});

test.each([() => 5, () => new Uint8Array(70_000)])(
  'a bad packet fails a sink: %#',
  async (encode) => {
    const { port } = await peer();
    const { session, send } = await start(t.f64, { Sink: udpSink(t.f64, { host, port, encode }) });
    send(1);
    expect(await session.wait()).toBe('failed');
    expect(formatDiagnostics(session.diagnostics())).toContain('DEVICE_PACKET_INVALID');
  },
);

test('no replay opens a device or writes to one', async () => {
  const [device, port, file] = [await peer(), await freePort(), join(folder(), 'run.mcap')];
  const graph = new Graph('loop', { defaultClock: new RealtimeClock() });
  const source = graph.op(udpSource(t.f64, { host, port, decode }), 'source');
  const double = graph.op(
    map(t.f64, t.f64, (it) => 2 * it),
    'double',
  );
  const Sink = udpSink(t.f64, { host, port: device.port, encode: String, sendOnStop: 'halt' });
  graph.addFlow(source.out, double.in);
  graph.addFlow(double.out, graph.op(Sink, 'sink').in);
  const plan = compile(graph);
  const session = runAsync(plan, { observers: [recorder(file)] });
  await until(() => session.stats().operators.source?.state === 'waiting');
  for (const packet of ['1', 'noise', '2']) device.send(packet, port);
  await until(() => device.heard.length === 2);
  session.requestStop({ drain: true });
  await session.wait();

  // A source that tried its port would now log that it is taken.
  const squatter = await peer(port);
  for (const options of [{}, { sinks: true }]) {
    expect((await replay(file, plan, options)).outcome).toBe('identical');
    expect(await runPlan(withRecordedSources(file, plan, options))).toBe(0);
  }
  squatter.send('end', device.port);
  await until(() => device.heard.includes('end'));
  expect([device.heard, logged('DEVICE_LOST')]).toEqual([['2', '4', 'halt', 'end'], 0]);
});
