import { t } from '@hsdk/graph';
import { batch, unbatch } from '@hsdk/operators';
import { bufferCount, mergeAll } from 'rxjs';
import { nsEach } from '../../harness/meters.ts';
import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Counter, Sum } from '../../workloads/integers.ts';
import { stamped$ } from '../../workloads/library.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import { counter$ } from '../../workloads/stamped.ts';

const BATCH = { size: 8 };

export default {
  work: 'stamped integers, put into batches of eight and taken out again',
  unit: 'ns a value',
  size: { full: 2_000_000, quick: 500_000 },
  contenders: {
    hsdk: (size) =>
      nsEach(
        size,
        pipeline((graph, sum) => {
          const pack = graph.op(batch(t.i32, BATCH), 'pack');
          const unpack = graph.op(unbatch(t.i32, BATCH), 'unpack');
          graph.addFlow(graph.op(Counter, 'source', size).out, pack.in);
          graph.addFlow(pack.out, unpack.in);
          graph.addFlow(pack.offsets, unpack.offsets);
          graph.addFlow(unpack.out, graph.op(Sum, 'sink', sum).in);
        }),
      ),
    'RxJS 7': stamped$((size) => counter$(size).pipe(bufferCount(BATCH.size), mergeAll())),
  },
  targets: [faster('RxJS 7', 0.5)],
} satisfies Row;
