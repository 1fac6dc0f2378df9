import { compile } from '@hsdk/compile';
import { drainAll, Graph, latestWithin, ms, onEach, SimulatedClock } from '@hsdk/graph';
import { measureTimings } from '@hsdk/inspector';
import { runAsync } from '@hsdk/runtime';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chain, Join, Relay, Sink, Ticker } from './graphs/parts.js';
import { load } from './rig.ts';

const simulated = () => new Graph('test', { defaultClock: new SimulatedClock() });

async function time(graph) {
  const plan = compile(graph);
  const timer = measureTimings(plan);
  expect(await runAsync(plan, { observers: [timer.observer] }).wait()).toBe('completed');
  return timer.timings();
}

test('percentiles are within 2% of the true ones', async () => {
  const durations = fc.array(fc.oneof(fc.nat(200), fc.nat(2e9)), {
    minLength: 1,
    maxLength: 200,
    size: 'max',
  });
  const property = fc.asyncProperty(durations, async (agesNs) => {
    class Aged extends Ticker {
      compute({ activationTime }) {
        return this.out.emit(0, activationTime - agesNs[this.index++]);
      }
    }
    const graph = simulated();
    chain(graph, graph.op(Aged, 'source', { count: agesNs.length }), graph.op(Sink, 'sink'));
    const { latency } = (await time(graph)).inputs['sink.in'];
    const sorted = agesNs.toSorted((a, b) => a - b);
    const meanNs = Math.round(sorted.reduce((a, b) => a + b) / sorted.length);
    expect(latency).toMatchObject({ count: sorted.length, maxNs: sorted.at(-1), meanNs });
    for (const rank of [50, 90, 99]) {
      const truth = sorted[Math.ceil((rank / 100) * sorted.length) - 1];
      expect(Math.abs(latency[`p${rank}Ns`] - truth)).toBeLessThanOrEqual(truth * 0.02 + 1);
    }
  });
  await fc.assert(property, { numRuns: 40 });
});

test('latency is measured at sinks alone, up to the end of compute()', async () => {
  const graph = simulated();
  const sink = graph.op(Sink, 'sink', (ctx) => ctx.sleep(ms(3)));
  chain(graph, graph.op(Ticker, 'source', { count: 9 }), graph.op(Relay, 'relay'), sink);
  const { inputs, operators } = await time(graph);
  expect(inputs['relay.in']).toMatchObject({ wait: { count: 9 }, latency: undefined });
  expect(inputs['sink.in'].latency).toMatchObject({ count: 9, meanNs: 3e6, maxNs: 3e6 });
  expect(operators.relay.compute.count).toBe(9);
});

test.each([
  ['a history', latestWithin({ maxAge: ms(500) }), 10, 3],
  ['a batch', drainAll(), 1000, 291],
])('a sample of %s is timed once', async (_, selector, rate, count) => {
  const graph = simulated();
  const join = graph.op(Join, 'join', (it, { a, b }) => it.trigger(onEach(a)).input(b, selector));
  graph.addFlow(graph.op(Ticker, 'driver', { count: 30 }).out, join.a);
  graph.addFlow(graph.op(Ticker, 'side', { rate, count }).out, join.b);
  expect((await time(graph)).inputs['join.b'].wait.count).toBe(count);
});

test('a wait is measured across threads', async () => {
  const startMs = performance.now();
  const { inputs, operators } = await time(await load('two-threads'));
  const { wait, latency } = inputs['sink.in'];
  expect(operators.sink.compute.count).toBe(5);
  expect(operators.sink.compute.meanNs).toBeGreaterThanOrEqual(20e6);
  // The last sample waits for four computes, unless its producer was preempted between emits.
  expect(wait.maxNs + operators.burst.compute.maxNs).toBeGreaterThan(79e6);
  expect(wait.maxNs).toBeLessThan(latency.maxNs);
  expect(latency.maxNs).toBeLessThan((performance.now() - startMs) * 1e6);
});

test('an observer refuses the run of another plan', async () => {
  const [one, other] = ['one', 'other'].map((name) => {
    const graph = simulated();
    graph.op(Ticker, name, { count: 1 });
    return compile(graph);
  });
  const session = runAsync(other, { observers: [measureTimings(one).observer] });
  expect(await session.wait()).toBe('failed');
  expect(session.diagnostics()[0].detail.error.message).toContain('another plan');
});
