import { Contract, latestWithin, ms, onEach, SimulatedClock, skip } from '@hsdk/graph';
import { filter, map, Subject, withLatestFrom } from 'rxjs';
import { nsEach } from '../../harness/meters.ts';
import type { Row, Trial } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Checksum } from '../../workloads/checksum.ts';
import { type Pair, pairing, skew, slowCount } from '../../workloads/pairs.ts';
import type { Stamped } from '../../workloads/stamped.ts';

const maxAge = ms(5);

const latest = ({ slow, fast }: Pair): Contract =>
  new Contract()
    .trigger(onEach(slow))
    .input(fast, latestWithin({ maxAge }))
    .onMissing(fast, skip());

/** `withLatestFrom` cannot look back in time, so it is fed the samples in order of capture. */
function rxjs(size: number): Promise<Trial> {
  const count = slowCount(size);
  const sum = new Checksum();
  const slow$ = new Subject<Stamped>();
  const fast$ = new Subject<Stamped>();
  slow$
    .pipe(
      withLatestFrom(fast$),
      filter(([slow, fast]) => slow.time - fast.time <= maxAge),
      map(([slow, fast]) => ({ time: slow.time, value: slow.value + fast.value })),
    )
    .subscribe(({ time, value }) => sum.add(value, time));
  return nsEach(count * 11, () => {
    for (let value = 0; value < count * 10; value++) {
      const time = value * 1e6;
      fast$.next({ time, value });
      if (value % 10 === 0) slow$.next({ time: time + skew, value: value / 10 });
    }
    return { ...sum };
  });
}

export default {
  work: 'two sources at 10:1 into onEach and latestWithin, then a sink',
  unit: 'ns a sample',
  size: { full: 11_000_000, quick: 3_300_000 },
  contenders: {
    'hsdk realtime': pairing(latest),
    'hsdk simulated': pairing(latest, new SimulatedClock()),
    'RxJS 7': rxjs,
  },
  targets: [faster('RxJS 7', 2, 'hsdk realtime'), faster('RxJS 7', 2, 'hsdk simulated')],
} satisfies Row;
