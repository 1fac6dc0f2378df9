// Records a counter for ever. Arguments: the file, the count at which to hang, and a `keepLast`.
import { writeSync } from 'node:fs';
import { compile } from '@hsdk/compile';
import { Contract, Graph, hz, Operator, Output, onClock, RealtimeClock, t } from '@hsdk/graph';
import { recorder } from '@hsdk/mcap';
import { run } from '@hsdk/runtime';

const [file, hangAt, keepLast] = process.argv.slice(2);

class Counter extends Operator {
  out = new Output(t.u32);
  count = 0;
  contract() {
    return new Contract().trigger(onClock({ rate: hz(1000) }));
  }
  compute() {
    if (this.count === Number(hangAt)) {
      writeSync(1, 'hanging');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    }
    return this.out.emit(this.count++);
  }
}

const graph = new Graph('endless', { defaultClock: new RealtimeClock() });
graph.op(Counter, 'counter');
process.exitCode = await run(compile(graph), {
  observers: [recorder(file, { keepLast: keepLast && Number(keepLast) })],
});
