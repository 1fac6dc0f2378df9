import { once } from 'node:events';
import { connect } from 'node:net';
import { checkEndpoints, compile, endpointCatalog } from '@hsdk/compile';
import { Graph, Input, Operator, RealtimeClock, t } from '@hsdk/graph';
import { publish, subscribe } from '@hsdk/runtime/topics';
import { decode } from '@msgpack/msgpack';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { ipcGround } from './rig/grounds.ts';
import { start, tokensOf, until } from './rig/runs.ts';

const image = (channelOrder?) => t.tensor({ dtype: 'u8', shape: [2, 2, 3], channelOrder });

let ground: Awaited<ReturnType<typeof ipcGround.open>>;
beforeEach(async () => {
  ground = await ipcGround.open();
});
afterEach(() => ground.close());

class Show extends Operator {
  constructor(type) {
    super();
    this.in = new Input(type);
  }

  compute() {}
}

function importer(uri, order, onward?) {
  const graph = new Graph('importer', { defaultClock: new RealtimeClock() });
  const frames = graph.importTopic(uri, image(order), { name: 'topic' });
  graph.addFlow(frames, graph.op(Show, 'show', image(order)).in);
  if (onward) graph.addFlow(frames, graph.exportTopic(onward, image(order), { name: 'onward' }));
  return graph;
}

async function exported(test, order) {
  const uri = ground.topic();
  const { transports } = ground;
  const out = await publish(uri, image(order), { transports, queuePolicy: 'dropOldest' });
  test.onTestFinished(() => out.close());
  return uri;
}

it('fails an RGB import of a BGR export', async (test) => {
  const session = start(test, importer(await exported(test, 'bgr'), 'rgb'), ground);
  expect(await session.wait()).toBe('failed');
  expect(tokensOf(session)).toEqual(['ENDPOINT_TYPE_MISMATCH']);
});

it.for([
  ['bgr', 'bgr'],
  ['bgr', undefined],
  [undefined, 'rgb'],
])('links an export of %s to an import of %s', async ([from, to], test) => {
  const session = start(test, importer(await exported(test, from), to), ground);
  await until(() => session.stats().operators.topic?.topic?.linked);
  expect(session.state).toBe('running');
});

it('tells the order to a subscriber that gives no type', async (test) => {
  const { transports } = ground;
  await using subscriber = await subscribe(await exported(test, 'bgr'), undefined, { transports });
  await until(() => subscriber.type);
  expect(subscriber.type).toMatchObject({ spec: { channelOrder: 'bgr' } });
});

it('keeps the fields and the identity that a subscriber of 0.1.0 accepts', async (test) => {
  const socket = connect(ground.pathOf(await exported(test, 'bgr')));
  const [bytes] = await once(socket, 'data');
  socket.destroy();
  const producer = expect.stringMatching(/^\w+;channels=bgr$/);
  expect(decode(bytes.subarray(4))).toEqual([1, producer, 'tensor u8[2,2,3]@host', 0, []]);
});

it("finds another order in a peer's catalog", () => {
  const catalog = JSON.stringify(endpointCatalog(compile(importer('ipc://a', 'bgr', 'ipc://b'))));
  const check = (order) => checkEndpoints(compile(importer('ipc://b', order)), catalog);
  expect(check('rgb')).toMatchObject([{ token: 'ENDPOINT_TYPE_MISMATCH' }]);
  expect([check('bgr'), check(undefined)]).toEqual([[], []]);
});
