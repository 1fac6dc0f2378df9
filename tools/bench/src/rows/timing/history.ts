import { Contract, latestWithin, Output, onEach, t, us } from '@hsdk/graph';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { checksumOf } from '../../workloads/checksum.ts';
import { CountedSource, Sum } from '../../workloads/integers.ts';
import { Pair } from '../../workloads/pairs.ts';
import { pipeline } from '../../workloads/pipeline.ts';

const period = us(10);

/** Emits each sample twice, `lag` samples apart, so a history holds `lag` newer than the pick. */
class Lagging extends CountedSource {
  readonly early = new Output(t.i32);
  readonly late = new Output(t.i32);

  constructor(
    count: number,
    private readonly lag: number,
  ) {
    super(count + lag);
  }

  compute(): void {
    const index = this.index++;
    const old = index - this.lag;
    this.early.emit(index, index * period).unwrap();
    if (old >= 0) this.late.emit(old, old * period).unwrap();
  }
}

const latest = ({ slow, fast }: Pair): Contract =>
  new Contract().trigger(onEach(slow)).input(fast, latestWithin({ maxAge: period }));

function behind(lag: number): Contender {
  return (size) => {
    const work = pipeline((graph, sum) => {
      const source = graph.op(Lagging, 'source', size, lag);
      const pair = graph.op(Pair, 'pair', latest);
      graph.addFlow(source.late, pair.slow);
      graph.addFlow(source.early, pair.fast, { queueDepth: 2 * lag });
      graph.addFlow(pair.out, graph.op(Sum, 'sink', sum).in);
    });
    return nsEach(size, work);
  };
}

export default {
  work: 'latestWithin picks a sample that lies 10 or 10,000 deep in its history',
  unit: 'ns a selection',
  size: { full: 5_000_000, quick: 1_000_000 },
  contenders: { '10 deep': behind(10), '10,000 deep': behind(10_000) },
  expected: (size) => checksumOf(size, (sum, index) => sum.add(2 * index, index * period)),
  targets: [within('10,000 deep', 1.5, '10 deep')],
} satisfies Row;
