// Five samples at once, into a sink on a worker that takes 20 ms for each.
import { Contract, Operator, Output, onReady, t } from '@hsdk/graph';
import { realtime, Sink } from './parts.js';

class Burst extends Operator {
  out = new Output(t.f64, { maxEmitsPerCompute: 5 });
  contract() {
    return new Contract().trigger(onReady()).completeAfter(1);
  }
  compute() {
    for (let index = 0; index < 5; index++) this.out.emit(index).unwrap();
  }
}

function spin() {
  const untilMs = performance.now() + 20;
  while (performance.now() < untilMs);
}

export default function twoThreads() {
  const graph = realtime();
  const sink = graph.op(Sink, 'sink', spin);
  graph.addFlow(graph.op(Burst, 'burst').out, sink.in);
  graph.partition('far', [sink]);
  return graph;
}
