import { t } from '@hsdk/graph';
import { filter } from '@hsdk/operators';
import * as rx from 'rxjs';
import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { stamped$, step } from '../../workloads/library.ts';
import { counter$ } from '../../workloads/stamped.ts';

const keep = (value: number): boolean => value % 3 !== 0;

export default {
  work: 'stamped integers through one filter()',
  unit: 'ns a value',
  size: { full: 8_000_000, quick: 2_000_000 },
  contenders: {
    hsdk: step(() => filter(t.i32, keep)),
    'RxJS 7': stamped$((size) => counter$(size).pipe(rx.filter(({ value }) => keep(value)))),
  },
  targets: [faster('RxJS 7', 1.2)],
} satisfies Row;
