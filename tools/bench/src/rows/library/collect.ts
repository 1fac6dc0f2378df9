import { t } from '@hsdk/graph';
import { collect } from '@hsdk/operators';
import { lastValueFrom, map, toArray } from 'rxjs';
import { nsEach } from '../../harness/meters.ts';
import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Counter } from '../../workloads/integers.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import { counter$ } from '../../workloads/stamped.ts';

const ends = (values: readonly number[]): unknown => [values.length, values[0], values.at(-1)];

export default {
  work: 'stamped integers, collected in an array',
  unit: 'ns a value',
  size: { full: 4_000_000, quick: 1_000_000 },
  contenders: {
    hsdk(size) {
      const values: number[] = [];
      const work = pipeline((graph) => {
        graph.addFlow(
          graph.op(Counter, 'source', size).out,
          graph.op(collect(t.i32, values), 'sink').in,
        );
      });
      return nsEach(size, () => work().then(() => ends(values)));
    },
    'RxJS 7': (size) =>
      nsEach(size, () =>
        lastValueFrom(
          counter$(size).pipe(
            map(({ value }) => value),
            toArray(),
          ),
        ).then(ends),
      ),
  },
  targets: [faster('RxJS 7', 2)],
} satisfies Row;
