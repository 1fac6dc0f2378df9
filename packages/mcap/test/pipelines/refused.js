// An operator on a worker whose emits are refused in several ways within one activation.
import { Contract, Graph, Input, Operator, Output, onReady, RealtimeClock, t } from '@hsdk/graph';

class Once extends Operator {
  out = new Output(t.u8);
  contract() {
    return new Contract().trigger(onReady()).completeAfter(1);
  }
  compute() {
    return this.out.emit(1);
  }
}

class Reader extends Operator {
  in = new Input(t.string);
  compute() {}
}

export default ({ first = 7 } = {}) => {
  class Text extends Operator {
    in = new Input(t.u8);
    out = new Output(t.string);
    compute() {
      const wrong = this.out.emit(first);
      const long = this.out.emit('x'.repeat(2e6));
      return this.out.emit(`${wrong.error?.message}, then ${long.error?.code}`);
    }
  }
  const graph = new Graph('refused', { defaultClock: new RealtimeClock() });
  const text = graph.op(Text, 'text');
  graph.addFlow(graph.op(Once, 'once').out, text.in);
  graph.addFlow(text.out, graph.op(Reader, 'reader').in);
  graph.partition('worker', [text]);
  return graph;
};
