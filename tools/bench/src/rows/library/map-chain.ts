import { t } from '@hsdk/graph';
import { callback, map } from '@hsdk/operators';
import { nsEach } from '../../harness/meters.ts';
import type { Row, Trial } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Counter } from '../../workloads/integers.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import { rxjsChain } from '../../workloads/relays.ts';
import { steps } from '../../workloads/steps.ts';

function hsdk(size: number): Promise<Trial> {
  const work = pipeline((graph, sum) => {
    let { out } = graph.op(Counter, 'source', size);
    for (const [index, step] of steps.entries()) {
      const mapped = graph.op(map(t.i32, t.i32, step), `map${index}`);
      graph.addFlow(out, mapped.in);
      out = mapped.out;
    }
    const Sink = callback(t.i32, (value, ctx) => sum.add(value, ctx.activationTime));
    graph.addFlow(out, graph.op(Sink, 'sink').in);
  });
  return nsEach(size, work);
}

export default {
  work: 'a source of stamped integers, eight map() steps, a callback() sink',
  unit: 'ns a message',
  size: { full: 5_000_000, quick: 1_500_000 },
  contenders: { hsdk, 'RxJS 7': rxjsChain },
  targets: [faster('RxJS 7', 2)],
} satisfies Row;
