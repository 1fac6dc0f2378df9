import { compile } from '@hsdk/compile';
import { Graph, RealtimeClock, t } from '@hsdk/graph';
import { callback, fromIterable, map } from '@hsdk/operators';
import { run } from '@hsdk/runtime';

const graph = new Graph('doubler', { defaultClock: new RealtimeClock() });
const source = graph.op(fromIterable(t.f64, [1, 2, 3]), 'source');
const double = graph.op(
  map(t.f64, t.f64, (value) => 2 * value),
  'double',
);
const print = graph.op(
  callback(t.f64, (value) => console.log(`${value}`)),
  'print',
);
graph.addFlow(source.out, double.in);
graph.addFlow(double.out, print.in);
process.exitCode = await run(compile(graph));
