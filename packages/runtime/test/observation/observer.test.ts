import { compile } from '@hsdk/compile';
import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import {
  Contract,
  drainAll,
  exact,
  Graph,
  Input,
  Operator,
  Output,
  onClock,
  onEach,
  Param,
  SimulatedClock,
  skip,
  t,
  us,
} from '@hsdk/graph';
import { runAsync } from '@hsdk/runtime';
import { expect, test } from 'vitest';

setAutomaticDiagnosticLoggingEnabled(false);
const url = new URL('./diary.js', import.meta.url);
const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };

class Ticks extends Operator {
  out = new Output(t.f64);
  constructor(
    private period,
    private count,
  ) {
    super();
  }
  contract() {
    return new Contract().trigger(onClock({ period: us(this.period) })).completeAfter(this.count);
  }
  compute(ctx) {
    return this.out.emit(ctx.activationTime / 2000);
  }
}

class Join extends Operator {
  driver = new Input(t.f64);
  same = new Input(t.f64);
  all = new Input(t.f64);
  out = new Output(t.tensor({ dtype: 'u8', shape: [2] }));
  gain = new Param(anything, { default: 1, mutable: 'runtime' });
  key = new Param(anything, { default: '', mutable: 'restart', sensitive: true });
  contract() {
    return new Contract()
      .trigger(onEach(this.driver))
      .input(this.same, exact())
      .onMissing(this.same, skip())
      .input(this.all, drainAll());
  }
  async compute(ctx) {
    await null;
    const loan = this.out.allocateTensor().unwrap();
    loan.data.fill(ctx.clock.now() / 1000);
    return this.out.emit(loan);
  }
  finish() {}
}

function join() {
  const graph = new Graph('g', { defaultClock: new SimulatedClock() });
  const [fast, slow] = [graph.op(Ticks, 'fast', 10, 3), graph.op(Ticks, 'slow', 20, 2)];
  const both = graph.op(Join, 'join');
  graph.addFlow(fast.out, both.driver);
  graph.addFlow(slow.out, both.same, { queueDepth: 8 });
  graph.addFlow(fast.out, both.all, { queueDepth: 8 });
  return graph;
}

async function observe(graph, options?, act?) {
  let lines = [];
  const onMessage = (data) => (lines = data);
  const session = runAsync(compile(graph), { observers: [{ url, options, onMessage }] });
  await act?.(session);
  const state = await session.wait();
  return { state, lines, tokens: session.diagnostics().map(({ token }) => token) };
}

test('an observer sees selections, skips, clock readings and publications, in order', async () => {
  const { state, lines } = await observe(join());
  expect(state).toBe('completed');
  expect(lines).toContain('fast.out 5 1@10');
  expect(lines.filter((line) => line.includes('join'))).toEqual([
    'compute join 0 selected(0@0) selected(0@0) selected(0@0)',
    'now join 0',
    'join.out 0,0 0@0',
    'end join false true',
    'missing join 10 selected(1@10) absent(NoMatch) selected(1@10)',
    'compute join 20 selected(2@20) selected(1@20) selected(1@10,2@20)',
    'now join 20',
    'join.out 20,20 1@20',
    'end join false true',
    'finish join 20 notSelected() notSelected() notSelected()',
    'end join false true',
  ]);
});

test('it hears of parameters and restarts, but never a sensitive value', async () => {
  const change = (session) => session.updateParams('join', { gain: 2, key: 'secret' });
  const { lines } = await observe(join(), {}, change);
  expect(lines.filter((line) => /restart|=/.test(line))).toEqual([
    'restarting join',
    'join.gain=2',
    'join.key=undefined',
    'restarted join',
  ]);
});

test('a refused emit that only the observer saw is still unchecked', async () => {
  class Twice extends Ticks {
    compute() {
      this.out.emit(1);
      this.out.emit(2);
    }
  }
  const graph = new Graph('g', { defaultClock: new SimulatedClock() });
  graph.op(Twice, 'twice', 10, 1);
  const { lines, tokens } = await observe(graph);
  expect(lines).toContain('twice.out ResourceExhausted');
  expect(tokens).toEqual(['RUNTIME_EMIT_UNCHECKED']);
});

test('no activation begins while it holds the run', async () => {
  const graph = new Graph('g', { defaultClock: new SimulatedClock() });
  graph.op(Ticks, 'ticks', 10, 3);
  const { lines } = await observe(graph, { holds: true });
  const steps = lines.map((line) => line.split(' ')[0]).filter((it) => /compute|released/.test(it));
  expect(steps.slice(0, 5)).toEqual(['compute', 'released', 'compute', 'released', 'compute']);
});

test.each(['open', 'published', 'began', 'ended', 'skipped', 'clockRead', 'close'])(
  'a throw from %s fails the run',
  async (throws) => {
    const { state, tokens } = await observe(join(), { throws });
    expect([state, tokens[0]]).toEqual(['failed', 'RUNTIME_OBSERVER_FAILED']);
  },
);

test('an observer that cannot be loaded fails the run before any activation', async () => {
  const session = runAsync(compile(join()), { observers: [{ url: new URL('./none.js', url) }] });
  expect(await session.wait()).toBe('failed');
  expect(session.diagnostics()[0].token).toBe('RUNTIME_OBSERVER_UNAVAILABLE');
  expect(session.stats().operators.fast.activations).toBe(0);
});
