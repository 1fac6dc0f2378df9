import { compile } from '@hsdk/compile';
import {
  Contract,
  drainAll,
  Graph,
  Input,
  ms,
  Operator,
  Output,
  onClock,
  SimulatedClock,
  t,
} from '@hsdk/graph';
import { runAsync } from '@hsdk/runtime';
import { expect, test } from 'vitest';

const Numbers = t.list(t.i32, 100);
/** Many pairs of these have the bits of a NaN, each its own. */
const listAt = (index: number) =>
  Array.from({ length: (index * 37) % 101 }, (_, at) =>
    at % 11 < 5 ? index + at : -index - at - 2 ** 19,
  );

test('every receiver of a large list gets its own, whatever is refused or dropped between', async () => {
  const refusals = new Set();
  class Source extends Operator {
    out = new Output(Numbers);
    index = 0;
    contract = () => new Contract().trigger(onClock({ period: ms(1) })).completeAfter(60);
    compute() {
      const list = listAt(this.index++);
      const refused = this.out.emit([7, 7, 0.5]);
      const sent = this.out.emit(list);
      list.fill(9);
      refusals.add(refused.error.code).add(this.out.emit(list).error.code);
      return sent;
    }
  }
  const seen = { slow: [], drains: [], steady: [] };
  class Reader extends Operator {
    in = new Input(Numbers);
    async compute(ctx) {
      if (ctx.path === 'slow') await ctx.sleep(ms(4));
      const { data, sequence } = this.in.receive().unwrap();
      seen[ctx.path].push([sequence, data]);
    }
  }
  class Drain extends Operator {
    in = new Input(Numbers);
    contract = () => new Contract().trigger(onClock({ period: ms(7) })).input(this.in, drainAll());
    compute() {
      for (const data of this.in.receiveBatch().unwrap()) seen.drains.push(data);
    }
  }
  const all = Array.from({ length: 60 }, (_, index) => listAt(index));
  // The receiver whose name comes first lends its own room for the encoding.
  for (const name of ['drain', 'the drain']) {
    for (const list of Object.values(seen)) list.length = 0;
    const graph = new Graph('lists', { defaultClock: new SimulatedClock() });
    const { out } = graph.op(Source, 'source');
    graph.addFlow(out, graph.op(Drain, name).in);
    graph.addFlow(out, graph.op(Reader, 'slow').in, { queueDepth: 2, queuePolicy: 'dropOldest' });
    graph.addFlow(out, graph.op(Reader, 'steady').in);
    expect(await runAsync(compile(graph)).wait()).toBe('completed');
    expect(seen.drains).toEqual(all);
    expect(seen.slow.length).toBeGreaterThan(10);
    for (const [sequence, data] of [...seen.slow, ...seen.steady])
      expect(data).toEqual(all[sequence]);
  }
  expect([...refusals]).toEqual(['InvalidArgument', 'ResourceExhausted']);
});
