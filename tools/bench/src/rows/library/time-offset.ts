import { ms, t } from '@hsdk/graph';
import { timeOffset } from '@hsdk/operators';
import { map } from 'rxjs';
import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { stamped$, step } from '../../workloads/library.ts';
import { counter$ } from '../../workloads/stamped.ts';

const offset = ms(-12);

export default {
  work: 'stamped integers through one timeOffset()',
  unit: 'ns a value',
  size: { full: 8_000_000, quick: 2_000_000 },
  contenders: {
    hsdk: step(() => timeOffset(t.i32, offset)),
    'RxJS 7': stamped$((size) =>
      counter$(size).pipe(map(({ time, value }) => ({ time: time + offset, value }))),
    ),
  },
  targets: [faster('RxJS 7', 1.2)],
} satisfies Row;
