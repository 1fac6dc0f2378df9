import { hz, ms, t } from '@hsdk/graph';
import { throttle } from '@hsdk/operators';
import { filter } from 'rxjs';
import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { stamped$, step } from '../../workloads/library.ts';
import { counter$, type Stamped } from '../../workloads/stamped.ts';

/** RxJS's own throttleTime() goes by the wall clock, and not by stamps. */
function everyTenMs(): (sample: Stamped) => boolean {
  const next = { time: Number.NEGATIVE_INFINITY };
  return ({ time }) => {
    if (time < next.time) return false;
    next.time = time + ms(10);
    return true;
  };
}

export default {
  work: 'integers stamped at 1 kHz, thinned to 100 Hz',
  unit: 'ns a value',
  size: { full: 8_000_000, quick: 2_000_000 },
  contenders: {
    hsdk: step(() => throttle(t.i32, hz(100))),
    'RxJS 7': stamped$((size) => counter$(size).pipe(filter(everyTenMs()))),
  },
  targets: [faster('RxJS 7', 1.2)],
} satisfies Row;
