import { t } from '@hsdk/graph';
import { callback, merge } from '@hsdk/operators';
import * as rx from 'rxjs';
import { nsEach } from '../../harness/meters.ts';
import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Counter } from '../../workloads/integers.ts';
import { observable } from '../../workloads/library.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import { counter$ } from '../../workloads/stamped.ts';

const SOURCES = 4;

export default {
  work: 'four sources of stamped integers, merged; the order between them is not compared',
  unit: 'ns a value',
  size: { full: 2_000_000, quick: 500_000 },
  contenders: {
    hsdk: (size) =>
      nsEach(
        size,
        pipeline((graph, sum) => {
          const all = graph.op(merge(t.i32, SOURCES), 'merge');
          for (const [index, input] of all.in.entries())
            graph.addFlow(
              graph.op(Counter, `source${index}`, Math.floor(size / SOURCES)).out,
              input,
            );
          graph.addFlow(
            all.out,
            graph.op(
              callback(t.i32, (value) => sum.add(0, value)),
              'sink',
            ).in,
          );
        }),
      ),
    'RxJS 7': observable(
      (size) =>
        rx.merge(...Array.from({ length: SOURCES }, () => counter$(Math.floor(size / SOURCES)))),
      (sum, { value }) => sum.add(0, value),
    ),
  },
  targets: [faster('RxJS 7', 0.5)],
} satisfies Row;
