import { compile } from '@hsdk/compile';
import { loadGraph, runAsync } from '@hsdk/runtime';
import { describe, expect, test } from 'vitest';
import { finish, moduleOf, sharedWords, start, until } from './support.ts';

interface Seen {
  values: { value: number; sequence: number; thread: number; gain: number }[];
}

const range = (count: number, first = 0) => Array.from({ length: count }, (_, i) => first + i);
const valuesOf = ({ values }: Seen) => values.map(({ value }) => value);
const simulate = (args: object) => finish('replicas', { ...args, simulated: true });
const ms = (ns: number) => ns / 1e6;

describe('on threads', { timeout: 60_000 }, () => {
  test('results leave in order with their capture times, whatever an activation emits', async () => {
    const work = { silentEvery: 5, showsThread: true, lastWord: true };
    const { state, seen, stats } = await finish('replicas', { sources: [{ count: 5000 }], work });
    const expected = range(5000).filter((value) => value % 5 !== 0);
    expect(state).toBe('completed');
    expect(valuesOf(seen.out0)).toEqual(expected);
    expect(seen.out0.times).toEqual(expected.map((value) => 1000 * value));
    expect((seen.out0 as Seen).values.map(({ sequence }) => sequence)).toEqual(expected);
    const copies = expected.flatMap((value) => range(value % 3).map(() => `${value}`));
    expect(seen.copies0.values).toEqual([...copies, 'work/0', 'work/1']);
    const threads = new Set((seen.out0 as Seen).values.map(({ thread }) => thread));
    expect([threads.size, threads.has(0)]).toEqual([2, false]);
    expect(Object.keys(stats.operators)).toEqual(['count0', 'work', 'copies0', 'out0']);
    expect(stats.operators.work).toMatchObject({ activations: 5000, state: 'finished', lost: 0 });
    expect(stats.inputs['work.in']).toMatchObject({ accepted: 5000, delivered: 5000 });
    expect(stats.outputs['work.out'].emitted).toBe(4000);
  });

  test("a stage's own counts are the sums of its replicas', and `lost` adds to the run's", async () => {
    const counts = { loaded: 1, lost: 3 };
    const { stats } = await finish('replicas', { sources: [{ count: 4 }], work: { counts } });
    expect(stats.operators.work).toMatchObject({ counts: { loaded: 2, lost: 6 }, lost: 6 });
    expect(stats.operators.work.replicas).toMatchObject([{ counts }, { counts }]);
    expect(stats.lost).toBe(6);
  });

  test('a free replica takes every sample while the other is busy', async () => {
    const work = { gate: sharedWords(), gateUntil: 20, showsThread: true };
    const { seen } = await finish('replicas', { sources: [{ count: 21 }], work });
    const [first, ...rest] = (seen.out0 as Seen).values.map(({ thread }) => thread);
    expect(valuesOf(seen.out0)).toEqual(range(21));
    expect(rest).not.toContain(first);
  });

  test('tensors pass both ways with no copy, and every slot comes back', async () => {
    const { seen, stats } = await finish('replicas', { sources: [{ count: 1000 }], tensors: true });
    expect(seen.same.values).toEqual(range(1000).map((value) => [value, true]));
    expect(seen.negated.values).toEqual(range(1000).map((value) => -1 - value));
    for (const port of ['paint.out', 'work.negated']) {
      expect(stats.outputs[port].pool?.available).toBe(stats.outputs[port].pool?.slots ?? -1);
    }
  });

  test('a stage in an embedded graph on a partition takes its parameters by path', async () => {
    const graph = await loadGraph(moduleOf('replicas'), {
      sources: [{ count: 50 }],
      embedded: true,
    });
    graph.setParamsByPath({ rig: { work: { gain: 7 } } });
    expect(await runAsync(compile(graph)).wait()).toBe('completed');
    const { values } = Reflect.get(graph, 'seen').out0 as Seen;
    expect(values.map(({ value, gain }) => [value, gain])).toEqual(range(50).map((it) => [it, 7]));
  });

  test.each([false, true])('a stage can be on a loop (simulated: %s)', async (simulated) => {
    const args = { sources: [{ count: 50 }], loop: true, simulated };
    const { state, seen } = await finish('replicas', args);
    expect(state).toBe('completed');
    expect(valuesOf(seen.out0)).toEqual(range(50).map((last) => (last * (last + 1)) / 2));
  });

  test('changes reach every replica or none, and a drain loses nothing', async () => {
    const args = { sources: [{}], work: { sleepsMs: [1, 0] } };
    const { session, seen } = await start('replicas', args);
    const laterGains = async () => {
      const from = seen.out0.values.length + 600;
      await until(() => seen.out0.values.length > from + 10);
      return [...new Set((seen.out0 as Seen).values.slice(from).map(({ gain }) => gain))];
    };
    expect((await session.updateParams('work', { gain: 3 })).ok).toBe(true);
    expect((await session.restart('work')).ok).toBe(true);
    expect((await session.updateParams('work', { gain: 4, model: 'bad' })).ok).toBe(false);
    expect((await session.restart('work/0')).ok).toBe(false);
    expect(await laterGains()).toEqual([3]);
    session.requestStop({ drain: true });
    expect(await session.wait()).toBe('stopped');
    const { operators, outputs } = session.stats();
    expect(valuesOf(seen.out0)).toEqual(range(outputs['count0.out'].emitted));
    expect(operators.work.replicas?.every(({ restarts }) => restarts >= 2)).toBe(true);
  });

  test('no result passes a sample that fails the run, and the rest count as unread', async () => {
    const args = { sources: [{}], work: { failsAt: 700 } };
    const { state, seen, records, plan, stats } = await finish('replicas', args);
    expect(state).toBe('failed');
    expect(valuesOf(seen.out0)).toEqual(range(Math.min(seen.out0.values.length, 700)));
    const [{ token, source, detail }] = records;
    expect([token, detail?.operatorPath]).toEqual(['RUNTIME_OPERATOR_CALLBACK_FAILED', 'work']);
    expect(plan.graph().operators[source.operator as number].path).toBe('work');
    const { accepted, delivered, dropped } = stats.inputs['work.in'];
    expect(delivered).toBeLessThanOrEqual(700);
    expect(delivered + dropped.unread).toBe(accepted);
  });
});

describe('on a simulated clock', () => {
  test('sixteen replicas sleep side by side', async () => {
    const { seen } = await simulate({
      replicas: 16,
      sources: [{ count: 160 }],
      work: { sleepsMs: [10] },
    });
    expect(valuesOf(seen.out0)).toEqual(range(160));
    expect(ms(seen.out0.endedAt)).toBe(100);
  });

  test('streams take turns, get their own results, and end by themselves', async () => {
    const sources = [{ count: 100 }, { count: 10, first: 1000 }, { count: 100, first: 2000 }];
    const { seen, stats } = await simulate({ streams: 3, sources, work: { sleepsMs: [10] } });
    for (const [index, { count, first }] of sources.entries()) {
      const { values } = seen[`out${index}`] as Seen;
      expect(valuesOf({ values })).toEqual(range(count, first));
      expect(values.map(({ sequence }) => sequence)).toEqual(range(count));
      expect(stats.outputs[`work.out[${index}]`].emitted).toBe(count);
    }
    expect(ms(seen.out1.endedAt)).toBe(150);
    expect(ms(seen.out2.endedAt)).toBe(1050);
  });

  test.each([
    ['slow replicas', { work: { sleepsMs: [10] } }, 12],
    ['a slow receiver', { sinkMs: 10 }, 60],
  ])('a dropOldest flow keeps results fresh behind %s', async (_, args, mostMs) => {
    const flow = { queueDepth: 1, queuePolicy: 'dropOldest' };
    const { seen, stats } = await simulate({
      ...args,
      sources: [{ count: 1000, periodMs: 1 }],
      flow,
    });
    const { at, times } = seen.out0 as { at: number[]; times: number[] };
    expect(ms(Math.max(...at.map((now, index) => now - times[index])))).toBeLessThanOrEqual(mostMs);
    expect(stats.lost).toBe(1000 - at.length);
    for (const { value, sequence } of (seen.out0 as Seen).values) expect(sequence).toBe(value);
  });

  test('a replica that restarts after a failure holds nothing up', async () => {
    const { seen, stats } = await simulate({
      sources: [{ count: 20 }],
      work: { failsAt: 7, restarts: true },
    });
    expect(valuesOf(seen.out0)).toEqual(range(20).filter((value) => value !== 7));
    expect(stats.operators.work).toMatchObject({ failures: 1, restarts: 1, lost: 0 });
    expect(stats.inputs['work.in'].delivered).toBe(20);
  });

  test.each([
    ['none', [true, true]],
    ['work/1', [true, false]],
  ])('a stage is connected while all of its replicas are (away: %s)', async (away, each) => {
    const { stats } = await simulate({ sources: [{ count: 4 }], work: { away } });
    expect(stats.operators.work.connected).toBe(away === 'none');
    expect(stats.operators.work.replicas?.map(({ connected }) => connected)).toEqual(each);
  });

  test('what a predicate turns down counts as skipped', async () => {
    const { seen, stats } = await simulate({ sources: [{ count: 20 }], work: { declines: true } });
    expect(valuesOf(seen.out0)).toEqual(range(10).map((value) => 2 * value));
    expect(stats.operators.work).toMatchObject({ activations: 10, skipped: 10 });
    expect(stats.inputs['work.in']).toMatchObject({ delivered: 10, dropped: { skipped: 10 } });
  });

  test('complete() ends the stage at its own sample', async () => {
    const work = { completesAt: 6, sleepsMs: [50, 1, 1] };
    const { state, seen } = await simulate({ replicas: 3, sources: [{ count: 100 }], work });
    expect([state, valuesOf(seen.out0)]).toEqual(['completed', range(7)]);
  });

  test('an emit in finish() belongs to no stream, and says so', async () => {
    const sources = [{ count: 2 }, { count: 2 }];
    const { state, records } = await simulate({ streams: 2, sources, work: { lastWord: true } });
    expect(state).toBe('failed');
    expect(records[0].detail?.error?.message).toMatch(/^work emitted in finish\(\)/);
  });
});
