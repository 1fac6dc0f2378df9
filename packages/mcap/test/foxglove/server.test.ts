import { once } from 'node:events';
import { compile } from '@hsdk/compile';
import {
  Contract,
  Graph,
  Inbox,
  Operator,
  Output,
  onNotified,
  Param,
  RealtimeClock,
  t,
} from '@hsdk/graph';
import { openFoxglove, recorder } from '@hsdk/mcap';
import { rosType } from '@hsdk/rosmsg';
import { loadGraph, runAsync } from '@hsdk/runtime';
import { createTensor } from '@hsdk/tensor';
import { expect, onTestFinished, test } from 'vitest';
import { openInViewer } from '../lichtblick.ts';
import { logged, newFile, stage } from '../scratch.ts';
import { connect, until } from './client.ts';

const schemaOf = (isValid) => ({
  '~standard': {
    version: 1,
    vendor: 'test',
    validate: (value) => (isValid(value) ? { value } : { issues: [{ message: 'is wrong' }] }),
  },
});
const ofType = (kind) => schemaOf((value) => typeof value === kind);
const newGraph = () => new Graph('live', { defaultClock: new RealtimeClock() });

/** A source that emits what `push` is given, and has the parameters that `params` makes. */
function pushed(graph, name, type, params = () => ({})) {
  const started = [];
  class Pushed extends Operator {
    out = new Output(type);
    inbox = new Inbox({ capacity: 1024 });
    constructor() {
      super();
      Object.assign(this, params());
    }
    contract() {
      return new Contract().trigger(onNotified(this.inbox));
    }
    start() {
      started.push(this.inbox);
    }
    compute() {
      return this.out.emit(this.inbox.receiveData().unwrap());
    }
  }
  const { out } = graph.op(Pushed, name);
  return { out, push: async (value) => (await until(() => started.at(-1))).push(value) };
}

async function serve(graph, { observers = [], ...options } = {}) {
  const plan = compile(graph);
  const server = await openFoxglove(plan, options);
  const session = server.attach(runAsync(plan, { observers: [server.observer, ...observers] }));
  onTestFinished(async () => {
    session.requestStop();
    await session.wait();
    await server.close();
  });
  return { server, session };
}

test('every kind of payload comes as a recording has it', async () => {
  const Scan = rosType('sensor_msgs/msg/LaserScan');
  const Wheel = t.struct('Wheel', { isOn: t.bool, 'tick count': t.u64, pair: t.array(t.f32, 2) });
  const wheel = { isOn: true, 'tick count': 2n ** 63n, pair: [1, 2] };
  const payloads = {
    scalar: [t.f64, 1.5],
    wide: [t.i64, -(2n ** 62n)],
    struct: [t.struct('Car', { frontWheel: Wheel }), { frontWheel: wheel }],
    list: [t.list(Wheel, 3), [wheel]],
    text: [t.text(9), 'grüße'],
    string: [t.string, 'grüße'],
    message: [t.message('Found'), { boxes: [{ score: 0.5 }], frameId: 7n }],
    tensor: [
      t.tensor({ dtype: 'f64', shape: [2] }),
      createTensor('f64', [2], Float64Array.of(1, 2)),
    ],
    image: [t.tensor({ dtype: 'u8', shape: [600, 800, 3] }), createTensor('u8', [600, 800, 3])],
    ros: [Scan, Scan.create({ ranges: [1, 2] })],
  };
  const graph = newGraph();
  const sources = Object.entries(payloads).map(([name, [type, value]]) => ({
    name,
    value,
    ...pushed(graph, name, type),
  }));
  const file = newFile();
  const { server, session } = await serve(graph, { observers: [recorder(file)] });
  const viewer = await connect(server.url);
  const live = {};
  for (const { name, value, push } of sources) {
    const messages = await viewer.subscribe(`/${name}/out`);
    await push(value);
    live[name] = await until(() => messages[0]);
  }
  session.requestStop({ drain: true });
  await session.wait();

  const { messages } = await openInViewer(file);
  const brief = ({ data, ...rest }) => ({ ...rest, data: data?.length > 9 ? data.length : data });
  for (const [name, { value, timestamp }] of Object.entries(live)) {
    const recorded = messages.find(({ topic }) => topic === `/${name}/out`);
    const { schemaName } = viewer.channels.get(recorded.topic);
    expect([brief(value), timestamp, schemaName]).toEqual([
      brief(recorded.value),
      recorded.logTime,
      recorded.schema,
    ]);
  }
  expect(live.struct.value.front_wheel.tick_count).toBe(2n ** 63n);
  expect([viewer.statuses, server.stats()]).toEqual([[], { sent: 10, dropped: 0 }]);
});

test('only what is subscribed to is encoded, and a sample that cannot be does not fail the run', async () => {
  const graph = newGraph();
  const notes = pushed(graph, 'notes', t.message('Note'));
  const { server, session } = await serve(graph);
  const viewer = await connect(server.url);
  const emit = async (value) => {
    const emitted = () => session.stats().outputs['notes.out'].emitted;
    const before = emitted();
    await notes.push(value);
    await until(() => emitted() > before);
  };
  await emit({ pose: { x: 1 } });
  await until(() => viewer.channels.get('/notes/out')?.paths.includes('.pose.x'));
  const unencodable = { at: new URL('file:///a') };
  await emit(unencodable);
  expect(server.stats()).toEqual({ sent: 0, dropped: 0 });

  const messages = await viewer.subscribe('/notes/out');
  await emit(unencodable);
  await emit({ speed: 2 });
  await until(() => messages.length > 0 && viewer.statuses.length > 0);
  expect([messages[0].value, viewer.statuses[0]]).toEqual([
    { speed: 2 },
    expect.stringContaining('not data'),
  ]);

  viewer.client.unsubscribe(0);
  await until(() => viewer.channels.get('/notes/out').paths.includes('.speed'));
  await emit(unencodable);
  expect([session.state, server.stats()]).toEqual(['running', { sent: 1, dropped: 1 }]);
});

test('a viewer that stops reading holds back neither the run nor another viewer', async () => {
  const graph = newGraph();
  const ticks = pushed(graph, 'ticks', t.u32);
  const Frame = t.tensor({ dtype: 'u8', shape: [1024, 1024] });
  stage(graph, 'camera', ticks, [t.u32, Frame], (_, out) =>
    out.emit(out.allocateTensor().unwrap()),
  );
  const { server, session } = await serve(graph);
  const [slow, fast] = [await connect(server.url), await connect(server.url)];
  const frames = await slow.subscribe('/camera/out');
  const counts = await fast.subscribe('/ticks/out');
  slow.socket.pause();
  for (let count = 1; count <= 60; count++) {
    await ticks.push(count);
    await until(() => counts.length === count);
  }
  await until(() => session.stats().outputs['camera.out'].emitted === 60);
  slow.socket.resume();
  await until(() => frames.length + server.stats().dropped === 60);
  expect(frames.length).toBeLessThan(40);
  await until(() => slow.statuses.some((it) => /camera.*does not keep up/.test(it)));
  expect(fast.statuses).toEqual([]);
});

test('mutable parameters are listed, changed and followed', async () => {
  const graph = newGraph();
  const table = Array.from({ length: 500 }, (_, index) => index);
  pushed(graph, 'tune', t.u8, () => ({
    gain: new Param(ofType('number'), { default: 1, mutable: 'runtime' }),
    seed: new Param(ofType('bigint'), { default: 2n ** 60n, mutable: 'runtime' }),
    table: new Param(ofType('object'), { default: { table }, mutable: 'restart' }),
    url: new Param(ofType('string'), { default: 'rtsp://me:pw@cam/a', mutable: 'runtime' }),
    fixed: new Param(ofType('number'), { default: 1 }),
  }));
  const { server, session } = await serve(graph);
  const viewer = await connect(server.url);
  const all = await viewer.get();
  expect(all).toEqual({
    'tune.gain': 1,
    'tune.seed': String(2n ** 60n),
    'tune.table': { table },
    'tune.url': 'rtsp://cam/…',
  });
  expect(await viewer.set('tune.gain', 2.5)).toEqual({ 'tune.gain': 2.5 });
  expect(logged.join()).toContain('Foxglove set tune.gain to 2.5');
  expect(await viewer.set('tune.seed', 5)).toEqual({ 'tune.seed': 5 });
  expect(await viewer.set('tune.table', { a: [1] })).toEqual({ 'tune.table': { a: [1] } });
  expect(viewer.statuses).toEqual([]);

  expect(await viewer.set('tune.gain', 'loud')).toEqual({ 'tune.gain': 2.5 });
  for (const name of ['tune.fixed', 'tune.nothing', 'nobody.gain', 'gain'])
    await viewer.set(name, 2);
  await viewer.set('tune.url', all['tune.url']);
  expect(viewer.statuses).toEqual(Array(6).fill(expect.stringContaining('Not changed: ')));

  viewer.client.subscribeParameterUpdates(['tune.gain']);
  await viewer.get();
  await session.updateParams('tune', { gain: 9 });
  const { parameters } = await until(() => viewer.answers.find(({ id }) => id === undefined));
  expect(parameters).toEqual([{ name: 'tune.gain', value: 9 }]);
});

test('a sensitive parameter can be set, and neither it nor a text that could repeat it is sent', async () => {
  const graph = newGraph();
  const isKey = schemaOf((value) => value.length === 7);
  const login = pushed(graph, 'login', t.string, () => ({
    key: new Param(isKey, { default: 'hunter1', mutable: 'runtime', sensitive: true }),
  }));
  stage(graph, 'log', login, [t.string, t.message('Line')], (text, out) =>
    out.emit({ count: 1, texts: [text], byName: new Map([[text, 2]]) }),
  );
  const { server } = await serve(graph);
  const viewer = await connect(server.url);
  const lines = await viewer.subscribe('/log/out');
  expect(await viewer.set('login.key', 'hunter2')).toEqual({});
  expect(viewer.statuses).toEqual([expect.stringContaining('left empty')]);
  await viewer.set('login.key', 'hunter345');
  await login.push('hunter2');
  await until(() => lines[0]);
  expect(lines[0].value).toEqual({ count: 1, texts: [''], byName: [{ key: '', value: 2 }] });
  expect([await viewer.get(), viewer.statuses.length]).toEqual([{}, 2]);
  expect(viewer.texts.join()).not.toContain('hunter');
  expect(logged.join()).toContain('Foxglove set login.key to (hidden)');
});

test('no output is served that could repeat a sensitive number', async () => {
  const graph = newGraph();
  const isPin = schemaOf((value) => value > 0);
  pushed(graph, 'lock', t.u32, () => ({
    pin: new Param(isPin, { default: 4711, sensitive: true }),
  }));
  pushed(graph, 'sensor', t.u8);
  const viewer = await connect((await serve(graph)).server.url);
  await viewer.subscribe('/sensor/out');
  expect(viewer.texts.join()).toContain('/sensor/out');
  expect(viewer.texts.join()).not.toContain('/lock/out');
});

test('a connection needs the token, a loopback host and the origin of a viewer', async () => {
  const graph = newGraph();
  pushed(graph, 'sensor', t.u8);
  const { server } = await serve(graph, { origins: ['http://localhost:8080/'] });
  const { url } = server;
  const { origin: bare, port } = new URL(url);
  for (const origin of ['https://app.foxglove.dev', 'file://', 'http://localhost:8080'])
    await connect(url, { origin });
  const refused = [
    [bare],
    [`${bare}/${'0'.repeat(32)}`, { origin: 'https://app.foxglove.dev' }],
    [url, { headers: { host: `rebound.example:${port}` } }],
    [url, { origin: 'null' }],
    [url, { origin: 'https://other.example' }],
  ];
  for (const [address, options] of refused)
    await expect(connect(address, options)).rejects.toThrow('403');
  await until(() => logged.join().includes('https://other.example was refused'));

  const plan = compile(graph);
  await expect(openFoxglove(plan, { port: Number(port) })).rejects.toThrow(
    'FOXGLOVE_PORT_UNAVAILABLE',
  );
  for (const options of [{ port: '80' }, { port: 70_000 }, { origins: ['*'] }, { origins: 'a' }])
    await expect(openFoxglove(plan, options)).rejects.toThrow('FOXGLOVE_OPTION_INVALID');
});

test('a malformed request is answered, and one that is too large ends only its connection', async () => {
  const graph = newGraph();
  const sensor = pushed(graph, 'sensor', t.u8);
  const { server } = await serve(graph);
  const [viewer, flooder] = [await connect(server.url), await connect(server.url)];
  const messages = await viewer.subscribe('/sensor/out');
  const deep = `${'['.repeat(1e5)}${']'.repeat(1e5)}`;
  const requests = [
    '{',
    'null',
    Uint8Array.of(1, 2, 3),
    '{"op":"subscribe"}',
    '{"op":"subscribe","subscriptions":[null]}',
    '{"op":"subscribe","subscriptions":[{"id":-1,"channelId":0}]}',
    '{"op":"subscribe","subscriptions":[{"id":1,"channelId":9}]}',
    '{"op":"subscribe","subscriptions":[{"id":1,"channelId":0}]}',
    '{"op":"setParameters","parameters":[{"name":"sensor.x"}]}',
    '{"op":"setParameters","parameters":[{"name":"sensor.__proto__","value":{}}]}',
    `{"op":"setParameters","parameters":[{"name":"sensor.x","value":${deep}}]}`,
  ];
  for (const request of requests) viewer.socket.send(request);
  flooder.socket.send(' '.repeat(2 ** 21));
  await once(flooder.socket, 'close');
  await until(() => viewer.statuses.length === requests.length);
  await sensor.push(7);
  expect((await until(() => messages[0])).value).toEqual({ data: 7 });
});

test('a replicated stage is one operator, whatever threads it has', async () => {
  const plan = compile(await loadGraph(new URL('../pipelines/scaled.js', import.meta.url)));
  await using server = await openFoxglove(plan);
  const viewer = await connect(server.url);
  expect(await viewer.set('scale.gain', 2)).toEqual({ 'scale.gain': 1 });
  await using _session = server.attach(runAsync(plan, { observers: [server.observer] }));
  const messages = await viewer.subscribe('/scale/out');
  expect(await viewer.set('scale.gain', 2)).toEqual({ 'scale.gain': 2 });
  await until(() => messages.at(-1)?.value.data === 6);
  expect(new Set(viewer.channels.keys())).toEqual(new Set(['/three/out', '/scale/out']));
});
