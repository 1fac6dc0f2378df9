// A loop of two operators: `sum` adds each reading to what `halve` sent back.
import {
  Contract,
  Graph,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onClock,
  onEach,
  previous,
  RealtimeClock,
  safeDefault,
  t,
} from '@hsdk/graph';

globalThis.loopTotals ??= [];
/** What `sum` has emitted on this thread. The test runner and `loadGraph` each load this module. */
export const totals = globalThis.loopTotals;

/** With `ticking`, `sum` has a clock in place of the sensor, and so is a source. */
export default ({ selector, threads = 1, ticking = false, factor = 0.5 }) => {
  class Sensor extends Operator {
    out = new Output(t.f64);
    contract() {
      return new Contract().trigger(onClock({ period: ms(2) })).completeAfter(20);
    }
    compute() {
      return this.out.emit(Math.random());
    }
  }

  class Sum extends Operator {
    reading = ticking ? undefined : new Input(t.f64);
    back = new Input(t.f64);
    out = new Output(t.f64);
    contract() {
      const contract = ticking
        ? new Contract().trigger(onClock({ period: ms(2) })).completeAfter(20)
        : new Contract().trigger(onEach(this.reading));
      if (selector === 'previous') return contract.input(this.back, previous(100));
      return contract
        .input(this.back, latestWithin({ maxAge: ms(60_000) }))
        .onMissing(this.back, safeDefault(100));
    }
    compute() {
      const reading = ticking ? 1 : this.reading.receiveData().unwrap();
      totals.push(reading + this.back.receiveData().unwrap());
      return this.out.emit(totals.at(-1));
    }
  }

  class Halve extends Operator {
    in = new Input(t.f64);
    out = new Output(t.f64);
    compute() {
      return this.out.emit(this.in.receiveData().unwrap() * factor);
    }
  }

  const graph = new Graph('loop', { defaultClock: new RealtimeClock() });
  const sum = graph.op(Sum, 'sum');
  const halve = graph.op(Halve, 'halve');
  if (!ticking) graph.addFlow(graph.op(Sensor, 'sensor').out, sum.reading);
  graph.addFlow(sum.out, halve.in);
  graph.addFlow(halve.out, sum.back, { feedback: true });
  if (threads === 2) graph.partition('other', [halve]);
  return graph;
};
