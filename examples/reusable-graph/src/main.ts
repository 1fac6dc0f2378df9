import { compile } from '@hsdk/compile';
import { Graph, SimulatedClock, t } from '@hsdk/graph';
import { callback, fromIterable } from '@hsdk/operators';
import { run } from '@hsdk/runtime';
import { Conditioner } from './conditioner.ts';

const graph = new Graph('rig');
const clock = graph.addClock('bench', new SimulatedClock());
graph.setDefaultClock(clock);
const sensor = graph.op(fromIterable(t.f64, [1, 2, 3]), 'sensor');

for (const name of ['coarse', 'fine']) {
  const conditioner = graph.embed(Conditioner, name, 25);
  graph.bindClock(conditioner, 'time', clock);
  const print = graph.op(
    callback(t.f64, (value) => console.log(`${name}: ${value}`)),
    `print-${name}`,
  );
  graph.addFlow(sensor.out, conditioner.raw);
  graph.addFlow(conditioner.clean, print.in);
}
graph.setParamsByPath({ 'fine/scale': { gain: 10 } });

// The plan holds only operators, so embedding costs nothing at run time.
const plan = compile(graph);
console.log(
  plan
    .graph()
    .operators.map(({ path }) => path)
    .join(' '),
);
process.exitCode = await run(plan);
