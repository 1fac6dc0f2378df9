import { t } from '@hsdk/graph';
import { fromIterable } from '@hsdk/operators';
import { from, timestamp } from 'rxjs';
import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { integers, source, timestamped$ } from '../../workloads/library.ts';

export default {
  work: 'the values of a generator, each stamped by the clock',
  unit: 'ns a value',
  size: { full: 4_000_000, quick: 1_000_000 },
  contenders: {
    hsdk: source((graph, size) => graph.op(fromIterable(t.i32, integers(size)), 'source').out),
    'RxJS 7': timestamped$((size) => from(integers(size)).pipe(timestamp())),
  },
  targets: [faster('RxJS 7', 1.2)],
} satisfies Row;
