import { compile } from '@hsdk/compile';
import {
  Contract,
  exact,
  Graph,
  Input,
  ms,
  Operator,
  Output,
  onEach,
  onTimer,
  SimulatedClock,
  t,
} from '@hsdk/graph';
import { runAsync } from '@hsdk/runtime';
import { expect, test } from 'vitest';

class Script extends Operator {
  out = new Output(t.u32);
  next = 0;
  constructor(samples) {
    super();
    this.samples = samples;
  }
  contract() {
    return new Contract().trigger(onTimer());
  }
  start(ctx) {
    for (const { atMs } of this.samples) ctx.wakeAt(ms(atMs));
  }
  compute() {
    return this.out.emit(this.next, ms(this.samples[this.next++].captureMs));
  }
}

test('a sample kept for being in use never stands in for a newer one of its time', async () => {
  const seen = [];
  class Slow extends Operator {
    driver = new Input(t.u32);
    side = new Input(t.u32);
    contract() {
      return new Contract().trigger(onEach(this.driver)).input(this.side, exact());
    }
    compute(ctx) {
      seen.push(this.side.reason ?? this.side.receiveData().unwrap());
      return ctx.sleep(ms(100));
    }
  }
  const graph = new Graph('g', { defaultClock: new SimulatedClock() });
  const script = (name, ...captures) =>
    graph.op(
      Script,
      name,
      captures.map((captureMs, atMs) => ({ atMs, captureMs })),
    ).out;
  const slow = graph.op(Slow, 'slow');
  graph.addFlow(script('driver', 0, 0), slow.driver);
  // The second pushes out nothing, the third pushes out the second, and then goes itself.
  graph.addFlow(script('side', 0, 0, -100), slow.side, {
    queueDepth: 1,
    queuePolicy: 'dropOldest',
  });
  expect(await runAsync(compile(graph)).wait()).toBe('completed');
  expect(seen).toEqual([0, 'HistoryTooShort']);
});
