// What every transport does, with both sides in this process.
import { setTimeout as sleep } from 'node:timers/promises';
import { compile } from '@hsdk/compile';
import { ms, t } from '@hsdk/graph';
import { loadGraph, runAsync } from '@hsdk/runtime';
import { publish } from '@hsdk/runtime/topics';
import { afterAll, beforeAll, describe, it } from 'vitest';
import { consumer, Numbered, numbered, producer } from './rig/graphs.js';
import { grounds } from './rig/grounds.ts';
import { faultsOf, range, runsOf, start, tokensOf, topicOf, until } from './rig/runs.ts';

const lossy = (queueDepth) => ({ queuePolicy: 'dropOldest', queueDepth });
const into =
  (list) =>
  ({ data }) =>
    void list.push(data.n);

describe.concurrent.each(grounds)('$name', ({ open }) => {
  let ground: Awaited<ReturnType<typeof open>>;
  beforeAll(async () => {
    ground = await open();
  });
  afterAll(() => ground.close());

  it('gives every sample to each subscriber in order, and then the end', async (test) => {
    const uri = ground.topic();
    const seen = [[], [], []];
    const source = start(test, producer(uri, { count: 30_000, subscribers: 3 }), ground);
    // Two of them have one name, as when a program is started twice.
    const sinks = ['a', 'a', 'b'].map((name, i) =>
      start(test, consumer(uri, { name, take: into(seen[i]), flow: { queueDepth: 1 } }), ground),
    );
    for (const session of [source, ...sinks]) {
      test.expect(await session.wait()).toBe('completed');
      test.expect(faultsOf(session)).toEqual([]);
      test.expect(topicOf(session)).toMatchObject({ uri, samples: 30_000, missed: 0 });
    }
    for (const numbers of seen) test.expect(runsOf(numbers)).toEqual([[0, 29_999]]);
  });

  it('holds a producer until a subscriber comes, and says so', async (test) => {
    const uri = ground.topic();
    const source = start(test, producer(uri, { count: 100 }), ground);
    await until(() => tokensOf(source).includes('TOPIC_PEER_ABSENT'));
    test.expect(source.stats().outputs['source.out'].emitted).toBeLessThanOrEqual(3);
    const seen = [];
    await start(test, consumer(uri, { take: into(seen) }), ground).wait();
    test.expect(seen).toEqual(range(100));
  });

  it('holds a producer back for a stalled consumer, within a bound', async (test) => {
    const uri = ground.topic();
    const type = t.tensor({ dtype: 'u8', shape: [200_000] });
    const make = (out) => out.emit(out.allocateTensor().unwrap());
    let resume = () => {};
    const stall = new Promise((resolve) => {
      resume = resolve;
    });
    const sink = start(test, consumer(uri, { type, take: () => stall }), ground);
    const source = start(test, producer(uri, { type, make, count: 200 }), ground);
    await until(() => topicOf(sink)?.samples > 0);
    await sleep(700);
    test.expect(topicOf(source).samples * 200_000).toBeLessThan(19 * 2 ** 20);
    resume();
    test.expect([await source.wait(), await sink.wait()]).toEqual(['completed', 'completed']);
    test.expect(topicOf(sink)).toMatchObject({ samples: 200, missed: 0, repeated: 0 });
  });

  it.for(['blocking', 'dropOldest'])(
    'carries large tensors of changing shape: %s',
    async (queuePolicy, test) => {
      const uri = ground.topic();
      const [flow, sizes, seen] = [{ queuePolicy, queueDepth: 3 }, [1_700_000, 0, 300], []];
      const take = ({ data: { shape, data } }) =>
        void seen.push([...shape, data.every((it, i) => it === i + shape[0])]);
      const sink = start(
        test,
        consumer(uri, { type: t.tensor({ dtype: 'i32', shape: [{ max: 2e6 }] }), take, flow }),
        ground,
      );
      const make = async (out, n) => {
        await until(() => topicOf(sink)?.linked && seen.length === n);
        const loan = out.allocateTensor([sizes[n]]).unwrap();
        for (let i = 0; i < sizes[n]; i++) loan.data[i] = i + sizes[n];
        return out.emit(loan);
      };
      start(
        test,
        producer(uri, {
          type: t.tensor({ dtype: 'i32', shape: [{ max: 1.8e6 }] }),
          count: 3,
          make,
          flow,
        }),
        ground,
      );
      test.expect(await sink.wait()).toBe('completed');
      test.expect(seen).toEqual(sizes.map((size) => [size, true]));
    },
  );

  it('carries capture times as exact epoch nanoseconds, and messages whole', async (test) => {
    const uri = ground.topic();
    const type = t.message('Note');
    const base = BigInt(Date.now()) * 1_000_000n;
    const stamps = [
      base + 123_456_789n,
      base - 7_000_000_000_000_001n,
      base | 0xffff_ffffn,
      (base | 0xffff_ffffn) + 1n,
    ];
    const note = (n) => ({ n, big: 2n ** 63n, map: new Map([[n, new Float32Array([0.5])]]) });
    const make = (out, n, ctx) => out.emit(note(n), ctx.clock.fromEpochNs(stamps[n]));
    const seen = [];
    const take = ({ data, captureTime }, ctx) =>
      void seen.push([data, ctx.clock.toEpochNs(captureTime)]);
    start(test, producer(uri, { type, count: 4, make }), ground);
    await start(test, consumer(uri, { type, take }), ground).wait();
    test.expect(seen).toEqual(stamps.map((stamp, n) => [note(n), stamp]));
  });

  it('fails a subscriber of another type, and keeps the stream for the right one', async (test) => {
    const uri = ground.topic();
    const seen = [];
    start(test, producer(uri, { count: 50 }), ground);
    const wrong = start(
      test,
      consumer(uri, { name: 'wrong', type: t.f64, take: into(seen) }),
      ground,
    );
    test.expect(await wrong.wait()).toBe('failed');
    test.expect(wrong.diagnostics().at(-1)).toMatchObject({
      token: 'ENDPOINT_TYPE_MISMATCH',
      required: 'f64',
      provided: Numbered.identity,
    });
    await start(test, consumer(uri, { take: into(seen) }), ground).wait();
    test.expect(seen).toEqual(range(50));
  });

  it.for([2, 200])('carries lists of up to %i', async (max, test) => {
    const uri = ground.topic();
    const type = t.list(t.struct('Found', { label: t.text(9), id: t.u16 }), max);
    const listOf = (id) => Array((id * 7) % (max + 1)).fill({ label: 'ü'.repeat(id % 5), id });
    const seen = [];
    const make = (out, n) => out.emit(listOf(n), 1000 * n);
    start(test, producer(uri, { type, count: 100, make }), ground);
    // One that now and then waits has several lists in its queue.
    const take = (sample) => (seen.push(sample) % 7 === 0 ? sleep(1) : undefined);
    const sink = start(test, consumer(uri, { type, take, flow: { queueDepth: 5 } }), ground);
    test.expect(await sink.wait()).toBe('completed');
    test
      .expect(seen.map(({ data, captureTime }) => [data, captureTime - seen[0].captureTime]))
      .toEqual(Array.from({ length: 100 }, (_, n) => [listOf(n), 1000 * n]));
  });

  it('refuses a sample that fails its schema, and goes on', async (test) => {
    const uri = ground.topic();
    const validate = (value) => (value.n === 1 ? { issues: [{ message: 'not one' }] } : { value });
    const type = t.message('M', {
      schema: { '~standard': { version: 1, vendor: 'test', validate } },
    });
    const seen = [];
    start(
      test,
      producer(uri, { type: t.message('M'), count: 3, make: (out, n) => out.emit({ n }) }),
      ground,
    );
    const sink = start(test, consumer(uri, { type, take: into(seen) }), ground);
    test.expect(await sink.wait()).toBe('completed');
    test
      .expect([seen, faultsOf(sink), topicOf(sink).refused])
      .toEqual([[0, 2], ['TOPIC_FRAME_REFUSED'], 1]);
  });

  it('refuses a frame over its limit, and counts the gap', async (test) => {
    const uri = ground.topic();
    const seen = [];
    const sink = start(
      test,
      consumer(uri, { type: t.message('M', { maxBytes: 100 }), take: into(seen) }),
      ground,
    );
    const topic = await publish(uri, t.message('M', { maxBytes: 2 ** 22 }), {
      transports: ground.transports,
    });
    await topic.send({ n: 0 });
    await until(() => seen.length === 1);
    await topic.send({ n: 1, load: new Uint8Array(3e6) });
    await topic.send({ n: 2 });
    await topic.end();
    await sink.wait();
    test.expect([seen, faultsOf(sink)]).toEqual([
      [0, 2],
      ['TOPIC_FRAME_REFUSED', 'TOPIC_SAMPLES_MISSED'],
    ]);
    test.expect(topicOf(sink)).toMatchObject({ refused: 1, missed: 1 });
    test.expect(sink.diagnostics().at(-1).detail.message).toContain('a frame was refused');
  });

  it('acknowledges a sample only after its activation', async (test) => {
    const uri = ground.topic();
    const seen = [];
    const topic = await publish(uri, Numbered, { transports: ground.transports });
    const take = async ({ data }) => {
      await sleep(30);
      if (data.n === 1) throw new Error('not now');
      seen.push(data.n);
    };
    const first = start(test, consumer(uri, { take }), ground);
    await topic.send(numbered(0));
    await until(() => seen.length === 1);
    await topic.send(numbered(1));
    test.expect(await first.wait()).toBe('failed');
    const second = start(test, consumer(uri, { take: into(seen) }), ground);
    await topic.end();
    await second.wait();
    test.expect(seen).toEqual([0, 1]);
    test.expect(faultsOf(second)).toEqual(['TOPIC_JOINED_LATE', 'TOPIC_SAMPLES_REDELIVERED']);
  });

  it('acknowledges the end after a failure that it recovered from', async (test) => {
    const uri = ground.topic();
    const source = start(test, producer(uri, { count: 9 }), ground);
    const take = ({ data }) => (data.n === 3 ? Promise.reject(new Error('once')) : undefined);
    start(test, consumer(uri, { take, restarts: { attempts: 1, backoff: ms(1) } }), ground);
    test.expect([await source.wait(), faultsOf(source)]).toEqual(['completed', []]);
  });

  it.for(['stopped', 'failed', 'error'])(
    'keeps its place only on failure: %s',
    async (how, test) => {
      const uri = ground.topic();
      const topic = await publish(uri, Numbered, { transports: ground.transports, subscribers: 2 });
      const [others, seen] = [[], []];
      start(test, consumer(uri, { name: 'other', take: into(others) }), ground);
      // The stop makes compute() throw, and the failure comes from no callback.
      const take = ({ data }, { signal }) =>
        seen.push(data.n) && sleep(60_000, undefined, { signal });
      const url =
        'data:text/javascript,export default (c) => ({ ended: (it) => it.operator && c.fail(0) })';
      const graph = consumer(uri, { take: how === 'stopped' ? take : () => void seen.push(0) });
      const observers = how === 'failed' ? [{ url }] : [];
      const first = runAsync(compile(graph), { transports: ground.transports, observers });
      await topic.send(numbered(0));
      await until(() => seen.length === 1);
      first.requestStop(how === 'error' ? { error: new Error('from a timer') } : {});
      test.expect(await first.wait()).toBe(how === 'error' ? 'failed' : how);
      const sent = topic.send(numbered(1)).then(() => topic.end());
      await until(() => others.length === 2);
      if (how !== 'stopped') {
        start(test, consumer(uri, { take: into(seen) }), ground);
        await until(() => seen.includes(1));
      }
      await sent;
    },
  );

  it('refuses to restart an endpoint', async (test) => {
    const sink = start(test, consumer(ground.topic(), {}), ground);
    test.expect((await sink.restart('topic')).error.code).toBe('NotSupported');
  });

  it('keeps what its last subscriber left for the next, whatever its name', async (test) => {
    const uri = ground.topic();
    const seen = [];
    const take = ({ data }, ctx) => void (seen.push(data.n) === 5000 && ctx.requestStop());
    start(test, producer(uri, { count: 20_000 }), ground);
    await start(test, consumer(uri, { name: 'first', take }), ground).wait();
    await start(test, consumer(uri, { name: 'second', take: into(seen) }), ground).wait();
    const runs = runsOf(seen);
    test.expect([runs[0][0], runs.at(-1)[1]]).toEqual([0, 19_999]);
    test.expect(runs.length).toBeLessThanOrEqual(2);
    test.expect(runs.at(-1)[0]).toBeLessThanOrEqual(5000);
  });

  it('never holds a producer for a dropOldest subscriber, which accounts for every sample', async (test) => {
    const uri = ground.topic();
    const seen = [];
    const take = ({ data }) =>
      void Atomics.wait(
        new Int32Array(new SharedArrayBuffer(4)),
        0,
        0,
        Math.sign(seen.push(data.n)),
      );
    const sink = start(test, consumer(uri, { take, flow: lossy(1) }), ground);
    test
      .expect(await start(test, producer(uri, { count: 100_000 }), ground).wait())
      .toBe('completed');
    await sink.wait();
    const { samples, missed, overflow } = topicOf(sink);
    test.expect([seen.at(-1), samples + missed + overflow]).toEqual([99_999, 100_000]);
    test.expect(seen.length).toBeLessThan(10_000);
    test.expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  });

  it('completes a dropOldest topic that nobody reads', async (test) => {
    const source = start(test, producer(ground.topic(), { count: 50_000, flow: lossy() }), ground);
    test.expect([await source.wait(), faultsOf(source)]).toEqual(['completed', []]);
  });

  it('says what a stopped export had not handed over', async (test) => {
    const source = start(test, producer(ground.topic(), { count: 9 }), ground);
    await until(() => topicOf(source)?.samples > 0);
    source.requestStop();
    test
      .expect([await source.wait(), faultsOf(source)])
      .toEqual(['stopped', ['TOPIC_SAMPLES_UNCONFIRMED']]);
  });

  it('acknowledges what another thread has finished, and not what failed there', async (test) => {
    const [uri, count] = [ground.topic(), new Int32Array(new SharedArrayBuffer(4))];
    const url = new URL('./rig/spread.js', import.meta.url);
    const spread = async (fails) =>
      start(test, await loadGraph(url, { uri, count, fails }), ground);
    const source = start(test, producer(uri, { count: 1 }), ground);
    test.expect(await (await spread(true)).wait()).toBe('failed');
    test.expect([await (await spread(false)).wait(), count[0]]).toEqual(['completed', 1]);
    test.expect(await source.wait()).toBe('completed');
  });

  it('sends a sample again that failed on another thread as the next came', async (test) => {
    const [uri, cell, seen] = [ground.topic(), new Int32Array(new SharedArrayBuffer(4)), []];
    const topic = await publish(uri, Numbered, { transports: ground.transports });
    const url = new URL('./rig/overtaken.js', import.meta.url);
    const first = start(test, await loadGraph(url, { uri, cell }), ground);
    await topic.send(numbered(0));
    await until(() => Atomics.load(cell, 0) === 1);
    await topic.send(numbered(1));
    test.expect(await first.wait()).toBe('failed');
    const second = start(test, consumer(uri, { take: into(seen) }), ground);
    await Promise.all([topic.end(), second.wait()]);
    test.expect(seen).toEqual([0, 1]);
  });

  it('reads a topic on a worker', async (test) => {
    const uri = ground.topic();
    const sum = new Int32Array(new SharedArrayBuffer(4));
    const plan = compile(
      await loadGraph(new URL('./rig/graphs.js', import.meta.url), { uri, sum }),
    );
    test.expect(plan.graph().operators.map(({ partition }) => partition)).toEqual([1, 1]);
    const sink = runAsync(plan, { transports: ground.transports });
    // Its counts come although no operator runs.
    await until(() => topicOf(sink));
    const idle = await publish(uri, Numbered, { transports: ground.transports });
    await until(() => topicOf(sink).linked);
    await idle.close();
    start(test, producer(uri, { count: 1000 }), ground);
    test.expect([await sink.wait(), sum[0]]).toEqual(['completed', 499_500]);
  });
});
