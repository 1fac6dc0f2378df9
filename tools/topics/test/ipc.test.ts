import { once } from 'node:events';
import { chmodSync, existsSync, statSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { t } from '@hsdk/graph';
import { encodePayload } from '@hsdk/graph/codec';
import { ipc } from '@hsdk/ipc';
import { subscribe } from '@hsdk/runtime/topics';
import { createTensor } from '@hsdk/tensor';
import { encode } from '@msgpack/msgpack';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { consumer, producer } from './rig/graphs.js';
import { ipcGround } from './rig/grounds.ts';
import { faultsOf, start, topicOf, until } from './rig/runs.ts';
import { frame, framed, now, word } from './rig/wire.ts';

let ground: Awaited<ReturnType<typeof ipcGround.open>>;
beforeEach(async () => {
  ground = await ipcGround.open();
});
afterEach(() => ground.close());

const reasonOf = async (session) => [
  await session.wait(),
  session.diagnostics()[0].token,
  session.diagnostics()[0].detail.error.message,
];

it('fails closed with no transport, before any callback, and names the package', async (test) => {
  const session = start(test, producer('ipc://a', { count: 1 }), { transports: [] });
  expect(await reasonOf(session)).toEqual([
    'failed',
    'TOPIC_TRANSPORT_UNAVAILABLE',
    expect.stringContaining('npm install @hsdk/ipc'),
  ]);
  expect(session.stats().operators.source.activations).toBe(0);
  const misspelt = start(test, producer('ipc://a', { count: 1 }), {
    transports: [ipc({ directry: 'x' })],
  });
  expect((await reasonOf(misspelt))[2]).toContain("did you mean 'directory'");
});

it('makes a folder for its owner alone, and refuses one that others can enter', async (test) => {
  const folder = dirname(ground.pathOf('ipc://a'));
  ground.close();
  const first = start(
    test,
    producer('ipc://a', { count: 1, flow: { queuePolicy: 'dropOldest' } }),
    ground,
  );
  expect([await first.wait(), statSync(folder).mode & 0o777]).toEqual(['completed', 0o700]);
  expect(existsSync(ground.pathOf('ipc://a'))).toBe(false);
  chmodSync(folder, 0o755);
  expect(await reasonOf(start(test, consumer('ipc://a', {}), ground))).toEqual([
    'failed',
    'TOPIC_TRANSPORT_FAILED',
    expect.stringContaining('yours alone'),
  ]);
});

it('refuses a second producer, and leaves the first its long-named topic', async (test) => {
  const uri = `ipc://${'robot/'.repeat(30)}imu`;
  const first = start(test, producer(uri, { count: 3 }), ground);
  await until(() => topicOf(first)?.samples > 0);
  expect((await reasonOf(start(test, producer(uri, { count: 3 }), ground)))[2]).toContain(
    'another producer',
  );
  const sink = start(test, consumer(uri, { take() {} }), ground);
  expect([await sink.wait(), topicOf(sink).samples]).toEqual(['completed', 3]);
});

/** Plays a producer that sends just these bytes after its greeting. */
async function sent(test, ...parts) {
  const uri = ground.topic();
  const seen = [];
  const server = createServer((socket) => {
    server.close();
    socket.on('error', () => {}).resume();
    socket.write(Buffer.concat([framed(frame(0, [])), framed(encode(0)), ...parts]));
  });
  await once(server.listen(ground.pathOf(uri)), 'listening');
  return {
    seen,
    sink: start(
      test,
      consumer(uri, { type: t.u32, take: ({ data }) => void seen.push(data) }),
      ground,
    ),
  };
}

it('lets no part of a malformed frame reach compute()', async (test) => {
  const good = frame(1, [now, word(7), now, word(7)]);
  const bad = [
    ...Array.from(good, (_, length) => good.subarray(0, length)),
    Buffer.concat([good, word(0)]),
    encode([2, 'p', 'u32', 1, []]),
    frame(-1, []),
    frame(1, [now, word(7), now]),
    frame(1, [now, word(7), 1.5, word(7)]),
    frame(1, [now, 7]),
    Buffer.concat([frame(1, []).subarray(0, -1), Buffer.from('ddfffffffe', 'hex')]),
    ...fc.sample(fc.uint8Array({ maxLength: 40 }), 300),
  ];
  const frames = [
    frame(0, [now, word(0)]),
    ...bad,
    frame(1, [now, new Uint8Array(3), now, word(2)]),
    frame(3, null),
  ];
  const { seen, sink } = await sent(test, ...frames.map(framed));
  expect([await sink.wait(), seen, faultsOf(sink)]).toEqual([
    'completed',
    [0, 2],
    ['TOPIC_FRAME_REFUSED'],
  ]);
  expect(topicOf(sink)).toMatchObject({ refused: bad.length + 1, missed: 0 });
});

it('refuses an oversized frame on its length alone', async (test) => {
  const { sink } = await sent(test, word(2 ** 32 - 1));
  await until(() => topicOf(sink)?.refused === 1);
  expect(sink.diagnostics().at(-1).detail.message).toContain('4294967295 bytes');
});

it('counts repeats and gaps, the last samples among them', async (test) => {
  const pair = (n) => frame(n, [now, word(n), now, word(n + 1)]);
  const { seen, sink } = await sent(
    test,
    ...[pair(0), pair(1), pair(0), pair(5), frame(9, null)].map(framed),
  );
  await sink.wait();
  expect([seen, faultsOf(sink)]).toEqual([
    [0, 1, 2, 5, 6],
    ['TOPIC_SAMPLES_REPEATED', 'TOPIC_SAMPLES_MISSED'],
  ]);
  expect(topicOf(sink)).toMatchObject({ repeated: 3, missed: 4 });
  expect(sink.diagnostics().at(-1).detail.message).toContain('this end blocks already');
});

it('hangs up on a subscriber that talks nonsense, and goes on waiting', async (test) => {
  const uri = ground.topic();
  writeFileSync(ground.pathOf(uri), 'left over');
  const source = start(test, producer(uri, { count: 3 }), ground);
  await until(() => topicOf(source)?.samples > 0);
  for (const bytes of [word(1e9), framed(encode(5)), framed(Buffer.from('c1', 'hex'))]) {
    const socket = connect(ground.pathOf(uri)).resume();
    socket.write(bytes);
    await once(socket, 'close');
  }
  const sink = start(test, consumer(uri, { take() {} }), ground);
  expect([await sink.wait(), topicOf(sink).samples]).toEqual(['completed', 3]);
  expect([faultsOf(source), topicOf(source).refused]).toEqual([['TOPIC_FRAME_REFUSED'], 3]);
});

it('stops reading from a producer that heeds no acknowledgements, and loses nothing', async () => {
  const [uri, type] = [ground.topic(), t.tensor({ dtype: 'u8', shape: [2 ** 20] })];
  const payload = encodePayload(type, createTensor('u8', [2 ** 20]));
  const message = (n, samples) => framed(frame(n, samples, type.identity));
  let written = 0;
  const server = createServer(async (socket) => {
    server.close();
    socket.on('error', () => {}).resume();
    socket.write(Buffer.concat([message(0, []), framed(encode(0))]));
    for (; written < 40; written++)
      await new Promise((done) => socket.write(message(written, [now, payload]), done));
    socket.write(message(written, null));
  });
  await once(server.listen(ground.pathOf(uri)), 'listening');
  const samples = await subscribe(uri, type, { transports: ground.transports });
  await until(() => written >= 15);
  await sleep(150);
  expect(written).toBeLessThan(25);
  let count = 0;
  for await (const _ of samples) count++;
  expect(count).toBe(40);
});

it('still has the end for a dropOldest subscriber that is busy for over a second', async (test) => {
  const uri = ground.topic();
  const source = start(test, producer(uri, { count: 30_000 }), ground);
  await until(() => topicOf(source)?.samples > 0);
  const socket = connect(ground.pathOf(uri));
  socket.write(framed(encode({ name: null, blocking: false })));
  await until(() => source.stats().operators.topic.state === 'finished');
  await sleep(1200);
  const bytes = Buffer.concat(await socket.toArray());
  // The sequence 30,000, and the nil that ends a stream.
  expect([bytes.subarray(-10).toString('hex'), await source.wait()]).toEqual([
    'cf0000000000007530c0',
    'completed',
  ]);
});
