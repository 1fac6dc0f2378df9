import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { compile } from '@hsdk/compile';
import { t } from '@hsdk/graph';
import { ipc, sharedMemoryProblem } from '@hsdk/ipc';
import { loadGraph } from '@hsdk/runtime';
import { subscribe } from '@hsdk/runtime/topics';
import { decode, encode } from '@msgpack/msgpack';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { needsNamespaces } from '../../checks/needs.ts';
import { camera, Frame, fill, numberOf, relay, viewer, WORDS } from './rig/frames.js';
import { consumer, producer } from './rig/graphs.js';
import { ipcGround } from './rig/grounds.ts';
import { faultsOf, launch, range, read, start, topicOf, until } from './rig/runs.ts';
import { frame, framed } from './rig/wire.ts';

let ground: Awaited<ReturnType<typeof ipcGround.open>>;
beforeEach(async () => {
  ground = await ipcGround.open();
});
afterEach(() => ground.close());

const ends = (...sessions) => Promise.all(sessions.map((session) => session.wait()));
const completed = (count) => Array(count).fill('completed');
const peer = (test, options, wrapper?) =>
  launch(test, ground, options, { file: 'frame-peer.js', wrapper });

/** The paths of this process's open blocks. */
function openBlocks() {
  const paths = readdirSync('/proc/self/fd').map((fd) => `/proc/self/fd/${fd}`);
  return paths.filter((path) => statSync(path, { throwIfNoEntry: false }) && isBlock(path));
}
const isBlock = (path) => readlinkSync(path).startsWith('/memfd:hsdk-');

describe.skipIf(process.platform !== 'linux')('tensors in shared memory', () => {
  // Whatever a test has done, its runs leave no block open or mapped.
  beforeEach(({ onTestFinished }) => {
    onTestFinished(() => {
      expect(openBlocks()).toEqual([]);
      expect(readFileSync('/proc/self/maps', 'utf8')).not.toContain('memfd:hsdk-');
    });
  });

  it.for([false, true])(
    'reach three subscribers with no copy; strict: %s',
    async (strict, test) => {
      const [uri, seen] = [ground.topic(), [[], [], []]];
      const run = { ...ground, strict };
      const source = start(test, camera(uri, { count: 30, subscribers: 3 }), run);
      const sinks = seen.map((it, n) => start(test, viewer(uri, it, { name: `s${n}` }), run));
      expect(await ends(source, ...sinks)).toEqual(completed(4));
      expect(seen).toEqual(seen.map(() => range(30)));
      expect([source, ...sinks].map((it) => topicOf(it).shared)).toEqual([30, 30, 30, 30]);
      const { slots, available } = source.stats().outputs['source.out'].pool;
      expect(available).toBe(slots);
    },
  );

  it('stay whole while retained, and are copied beyond eight, so that the pool never runs dry', async (test) => {
    const [uri, kept] = [ground.topic(), []];
    let last = [];
    const look = (tensor) => {
      kept.push(tensor.retain());
      if (kept.length === 100) last = kept.map(({ data }) => numberOf(data));
    };
    const source = start(test, camera(uri, { count: 100 }), { ...ground, strict: true });
    const sink = start(test, relay(uri, { look, retain: 100 }), ground);
    expect(await ends(source, sink)).toEqual(completed(2));
    expect([last, topicOf(sink).shared]).toEqual([range(100), 8]);
  });

  it('go as bytes once many subscribers hold all the spare slots', async (test) => {
    const uri = ground.topic();
    const source = start(test, camera(uri, { count: 80, subscribers: 9 }), ground);
    const last = [];
    const sinks = range(9).map((index) => {
      const kept = [];
      const look = (tensor) => {
        const n = tensor.data[0];
        if (n >> 3 === index) kept.push(tensor.retain());
        if (n === 79) last[index] = kept.map(({ data }) => numberOf(data));
      };
      return start(test, relay(uri, { look, retain: 8, name: `s${index}` }), ground);
    });
    expect(await ends(source, ...sinks)).toEqual(completed(10));
    expect(last.flat()).toEqual(range(72));
    expect(topicOf(source).shared).toBeLessThan(80);
  });

  it('keep what one subscriber writes from the others, and from its own later frames', async (test) => {
    const [uri, seen, own] = [ground.topic(), [], []];
    const take = ({ data: { data } }) => {
      own.push(numberOf(data));
      data.fill(-1, 5000, 6000);
    };
    const source = start(test, camera(uri, { count: 20, subscribers: 2 }), ground);
    const writer = start(test, viewer(uri, [], { take, name: 'writer' }), ground);
    await ends(source, writer, start(test, viewer(uri, seen), ground));
    expect([own, seen, topicOf(writer).shared]).toEqual([range(20), range(20), 20]);
  });

  it.for([undefined, 'first', 'second'])(
    'are forwarded with no copy, unless they were written to; on a worker: %s',
    async (apart, test) => {
      const [uri, onward, seen] = [ground.topic(), ground.topic(), []];
      const args = { uri, onward, apart, changed: [7] };
      const graph = await loadGraph(new URL('./rig/frames.js', import.meta.url), args);
      const run = { ...ground, strict: true };
      const sink = start(test, viewer(onward, seen), run);
      const middle = start(test, graph, run);
      await until(() => topicOf(sink)?.linked);
      const paced = async (out, n) => until(() => seen.length >= n).then(() => fill(out, n));
      const source = start(test, camera(uri, { count: 12, make: paced }), run);
      expect(await ends(source, middle, sink)).toEqual(completed(3));
      expect(seen).toEqual(range(12).with(7, 1007));
      expect([topicOf(middle).shared, topicOf(sink).shared]).toEqual([12, 11]);
    },
  );

  it('change shape, and reach a subscriber with no graph as its own', async (test) => {
    const [uri, type] = [ground.topic(), t.tensor({ dtype: 'i32', shape: [{ max: WORDS }] })];
    const sizes = [20_000, 3, WORDS, 0, 50_000, WORDS];
    const make = (out, n) => {
      const loan = out.allocateTensor([sizes[n]]).unwrap();
      loan.data.fill(n);
      return out.emit(loan);
    };
    const source = start(test, producer(uri, { type, count: 6, make }), ground);
    const tensors = await read(await subscribe(uri, undefined, { transports: ground.transports }));
    expect([await source.wait(), topicOf(source).shared]).toEqual(['completed', 4]);
    expect(tensors.map(({ data }) => data.length)).toEqual(sizes);
    expect(tensors.map(({ data }) => numberOf(data))).toEqual([0, 1, 2, undefined, 4, 5]);
  });

  it('are never torn for a dropOldest subscriber that is slow, whose link is cut', async (test) => {
    const [uri, seen, flow] = [ground.topic(), [], { queuePolicy: 'dropOldest' }];
    const way = await ground.detour(uri);
    test.onTestFinished(way.close);
    const take = async ({ data: { data } }, ctx) => {
      const before = numberOf(data);
      if (seen.length % 8 === 7) way.cut();
      await ctx.sleep(5e6);
      seen.push(numberOf(data) === before ? before : 'torn');
    };
    const make = (out, n, ctx) => fill(out, n).unwrap() ?? ctx.sleep(3e5);
    const source = start(test, camera(uri, { count: 1e9, make, flow }), {
      ...ground,
      strict: true,
    });
    const sink = start(test, viewer(way.uri, seen, { take, flow }), ground);
    await until(() => seen.length >= 25 && topicOf(sink).shared >= 10);
    expect([source.state, seen.includes('torn')]).toEqual(['running', false]);
    expect(openBlocks().map((path) => statSync(path).mode & 0o777)).toEqual(
      openBlocks().map(() => 0o600),
    );
  });

  it('keep their order while rings and the socket take turns', async (test) => {
    const [uri, type] = [ground.topic(), t.tensor({ dtype: 'i32', shape: [{ max: WORDS }] })];
    // In a ring, lent, and too large for what is left of a ring.
    const sizeOf = (n) => [1 + (n % 700), 20_000, 16_000, 5][((n * n + (n >> 3)) % 7) & 3];
    const make = (out, n) => {
      const loan = out.allocateTensor([sizeOf(n)]).unwrap();
      loan.data.fill(n);
      out.emit(loan).unwrap();
      return n % 3 === 0 ? nextTurn() : undefined;
    };
    const seen = [];
    const take = ({ data: { data } }) => void seen.push([data[0], data.at(-1), data.length]);
    const source = start(test, producer(uri, { type, count: 3000, make }), ground);
    const sink = start(test, consumer(uri, { type, take }), ground);
    expect(await ends(source, sink)).toEqual(completed(2));
    expect([seen, faultsOf(sink)]).toEqual([range(3000).map((n) => [n, n, sizeOf(n)]), []]);
  });

  it("cross from a worker's pool with no copy", async (test) => {
    const [uri, seen] = [ground.topic(), []];
    const file = new URL('./rig/camera-apart.js', import.meta.url);
    const graph = await loadGraph(file, { uri, count: 40 });
    const source = start(test, graph, { ...ground, strict: true });
    const sink = start(test, viewer(uri, seen), ground);
    expect(await ends(source, sink)).toEqual(completed(2));
    expect([seen, topicOf(sink).shared]).toEqual([range(40), 40]);
  });

  it('pass through a replicated stage with no copy', async (test) => {
    const [uri, onward, seen] = [ground.topic(), ground.topic(), []];
    const graph = await loadGraph(new URL('./rig/replicated.js', import.meta.url), { uri, onward });
    const [sink, middle] = [start(test, viewer(onward, seen), ground), start(test, graph, ground)];
    const paced = async (out, n) => until(() => seen.length >= n).then(() => fill(out, n));
    const source = start(test, camera(uri, { count: 8, make: paced }), ground);
    expect(await ends(source, middle, sink)).toEqual(completed(3));
    expect([seen, topicOf(middle).shared, topicOf(sink).shared]).toEqual([range(8), 8, 8]);
  });

  it('leave a saved array readable after the run', async (test) => {
    const [uri, saved] = [ground.topic(), []];
    const make = (out) => {
      const loan = out.allocateTensor().unwrap();
      saved.push(loan.data);
      return out.emit(loan);
    };
    const take = ({ data }) => void saved.push(data.data);
    await ends(
      start(test, camera(uri, { count: 2, make }), ground),
      start(test, viewer(uri, [], { take }), ground),
    );
    expect(saved.map((data) => numberOf(data.fill(9)))).toEqual([9, 9, 9, 9]);
  });

  it('outlive a producer that is killed', async (test) => {
    const [uri, kept] = [ground.topic(), []];
    const sink = start(
      test,
      relay(uri, { look: (it) => void kept.push(it.retain()), retain: 9 }),
      ground,
    );
    const first = peer(test, { role: 'camera', uri, count: 9, stallAt: 5 });
    await until(() => kept.length === 5);
    await first.kill();
    start(
      test,
      camera(uri, {
        count: 9,
        make: (out, n) => (n < 3 ? fill(out, 50 + n) : until(() => sink.state !== 'running')),
      }),
      ground,
    );
    await until(() => kept.length === 8);
    expect(kept.map(({ data }) => numberOf(data))).toEqual([...range(5), 50, 51, 52]);
    expect(topicOf(sink).shared).toBe(8);
    sink.requestStop();
  });

  it('come back from a relay that is killed, and stay whole for those it passed them to', async (test) => {
    const [uri, onward, kept, seen] = [ground.topic(), ground.topic(), [], []];
    const source = start(test, camera(uri, { count: 40 }), { ...ground, strict: true });
    const look = (tensor) => void kept.push(tensor.retain());
    const last = start(test, relay(onward, { look, retain: 9, name: 'last' }), ground);
    await until(() => topicOf(last));
    const middle = peer(test, { role: 'relay', uri, onward, retain: 4, stallAt: 6 });
    await until(() => kept.length >= 6);
    await middle.kill();
    const heir = start(test, viewer(uri, seen, { name: 'relay' }), ground);
    expect(await ends(source, heir)).toEqual(completed(2));
    expect(seen).toEqual(range(40 - seen[0], seen[0]));
    expect(seen[0]).toBeLessThanOrEqual(6);
    expect(kept.map(({ data }) => numberOf(data))).toEqual(range(kept.length));
    expect(topicOf(last).shared).toBe(kept.length);
    const { slots, available } = source.stats().outputs['source.out'].pool;
    expect(available).toBe(slots);
  });

  // The user stays the same, since root has another folder of sockets.
  const unshare = ['unshare', '--map-current-user'];
  const smallShm = 'mount -t tmpfs -o size=64k tmpfs /dev/shm && exec "$@"';
  it.for([
    ['/dev/shm is small', [...unshare, '-m', '--keep-caps', 'sh', '-c', smallShm, 'sh'], 10],
    ['no file may be that large', ['sh', '-c', 'ulimit -f 64 && exec "$@"', 'sh'], 0],
    [
      'the producer is in another PID namespace',
      [...unshare, '-pf', '--kill-child', '--mount-proc'],
      0,
    ],
  ])('arrive where %s', async ([, wrapper, shared], test) => {
    if (wrapper[0] === 'unshare') {
      const { missing, reason } = needsNamespaces();
      test.skip(missing, reason);
    }
    const [uri, seen] = [ground.topic(), []];
    const sink = start(test, viewer(uri, seen), ground);
    const { state, topic } = await peer(test, { role: 'camera', uri, count: 10 }, wrapper).report();
    expect([state, await sink.wait(), seen]).toEqual(['completed', 'completed', range(10)]);
    expect([topic.shared, topicOf(sink).shared]).toEqual([shared, shared]);
  });

  it.for(['producer', 'subscriber'])(
    'go as bytes if the %s turns sharing off',
    async (side, test) => {
      const [uri, seen] = [ground.topic(), []];
      const off = { transports: [ipc({ directory: ground.directory, sharedMemory: false })] };
      const source = start(test, camera(uri, { count: 9 }), side === 'producer' ? off : ground);
      const sink = start(test, viewer(uri, seen), side === 'producer' ? ground : off);
      expect(await ends(source, sink)).toEqual(completed(2));
      expect([seen, topicOf(source).shared, topicOf(sink).shared]).toEqual([range(9), 0, 0]);
    },
  );

  it('reach a subscriber that knows only frames of bytes, as one of 0.1.0 does', async (test) => {
    const [uri, seen] = [ground.topic(), []];
    const source = start(test, camera(uri, { count: 6 }), ground);
    await until(() => topicOf(source)?.samples > 0);
    const socket = connect(ground.pathOf(uri));
    socket.write(framed(encode({ name: null, blocking: true })));
    let [bytes, count] = [Buffer.alloc(0), 0];
    socket.on('data', (chunk) => {
      bytes = Buffer.concat([bytes, chunk]);
      while (bytes.length >= 4 && bytes.length >= 4 + bytes.readUInt32LE()) {
        const message = decode(bytes.subarray(4, 4 + bytes.readUInt32LE()));
        bytes = bytes.subarray(4 + bytes.readUInt32LE());
        if (count++ < 2) continue;
        const payload = message[4]?.[1];
        if (payload) seen.push(numberOf(new Int32Array(new Uint8Array(payload).buffer, 8)));
        socket.write(framed(encode(1)));
      }
    });
    expect([await source.wait(), seen, faultsOf(source)]).toEqual(['completed', range(6), []]);
  });

  it('are refused if they were never offered, or their offer names some other file', async (test) => {
    const [uri, answers] = [ground.topic(), []];
    const namespace = statSync('/proc/self/ns/pid').ino;
    const offer = { key: 0, pid: process.pid, namespace, fd: 1, id: 1, bytes: 4 * WORDS };
    const loan = Buffer.from('94ce00000000ce00000000ce00000008', 'hex');
    const server = createServer((socket) => {
      server.close();
      socket.on('error', () => {}).on('data', (chunk) => answers.push(chunk));
      const greeting = frame(0, [], Frame.identity);
      const messages = [greeting, encode(0), encode(offer), Buffer.concat([loan, greeting])];
      socket.write(Buffer.concat([...messages, frame(0, null, Frame.identity)].map(framed)));
      socket.once('data', () => until(() => topicOf(sink).refused > 0).then(() => socket.end()));
    });
    await once(server.listen(ground.pathOf(uri)), 'listening');
    const sink = start(test, consumer(uri, { type: Frame, take() {} }), ground);
    expect([await sink.wait(), faultsOf(sink)]).toEqual(['completed', ['TOPIC_FRAME_REFUSED']]);
    const declined = encode({ key: 0, id: 1, mapped: false });
    expect(Buffer.concat(answers).includes(Buffer.from(declined))).toBe(true);
  });

  it('leave the plan as it was, and say whether they can be had', () => {
    expect(compile(camera('ipc://a', { count: 1 })).graph().outputs[0].pool).toEqual(
      compile(camera('nats://127.0.0.1/a', { count: 1 })).graph().outputs[0].pool,
    );
    expect(sharedMemoryProblem()).toBeUndefined();
    expect(sharedMemoryProblem({ sharedMemory: false })).toBe('it is turned off');
    expect(() => sharedMemoryProblem({ sharedMemory: 'no' })).toThrow('must be true or false');
  });
});
