import { Graph, RealtimeClock, t } from '@hsdk/graph';
import { map } from '@hsdk/operators';
import { Checksum } from '../checksum.ts';
import { Counter, Sum } from '../integers.ts';
import { steps } from '../steps.ts';

const sum = new Checksum();

class PrintedSum extends Sum {
  override stop(): void {
    console.log(JSON.stringify(sum));
  }
}

/** A pipeline for the command: `count` integers through `length` steps, and their checksum printed. */
export default function chain({ count = 3, length = steps.length }): Graph {
  const graph = new Graph('chain', { defaultClock: new RealtimeClock() });
  const classes = steps.map((step) => map(t.i32, t.i32, step));
  let { out } = graph.op(Counter, 'source', count);
  for (let index = 0; index < length; index++) {
    const mapped = graph.op(classes[index % classes.length], `step${index}`);
    graph.addFlow(out, mapped.in);
    out = mapped.out;
  }
  graph.addFlow(out, graph.op(PrintedSum, 'sink', sum).in);
  return graph;
}
