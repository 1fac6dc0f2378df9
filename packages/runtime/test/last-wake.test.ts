import { compile } from '@hsdk/compile';
import {
  Contract,
  drainAll,
  exact,
  Graph,
  Input,
  ms,
  Operator,
  Output,
  onClock,
  onTimer,
  SimulatedClock,
  skip,
  t,
} from '@hsdk/graph';
import { runAsync } from '@hsdk/runtime';
import { expect, test } from 'vitest';

class Ticks extends Operator {
  out = new Output(t.u32);
  constructor(count) {
    super();
    this.count = count;
  }
  contract() {
    return new Contract().trigger(onClock({ period: ms(10) })).completeAfter(this.count);
  }
  compute() {
    return this.out.emit(1);
  }
}

class SkipsTwice extends Operator {
  never = new Input(t.u32);
  batch = new Input(t.u32);
  contract() {
    return new Contract()
      .trigger(onTimer())
      .input(this.never, exact())
      .onMissing(this.never, skip())
      .input(this.batch, drainAll());
  }
  start(ctx) {
    ctx.wakeAt(0);
    ctx.wakeAt(ms(500));
  }
  compute() {}
}

test('a full drainAll is no deadlock when its skipping operator will run out of wakes', async () => {
  const graph = new Graph('g', { defaultClock: new SimulatedClock() });
  const skips = graph.op(SkipsTwice, 'skips');
  graph.addFlow(graph.op(Ticks, 'silent', 0).out, skips.never);
  graph.addFlow(graph.op(Ticks, 'busy', 3).out, skips.batch, { queueDepth: 1 });
  const session = runAsync(compile(graph));
  expect(await session.wait()).toBe('completed');
  expect(session.stats().operators).toMatchObject({
    busy: { activations: 3 },
    skips: { skipped: 2 },
  });
});
