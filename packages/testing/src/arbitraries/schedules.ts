import fc, { type Arbitrary } from 'fast-check';
import type { Arrival } from '../sketch/sketch.ts';
import { among, sometimes } from './choices.ts';

/** Options of {@link schedules}. */
export interface ScheduleOptions {
  /** The usual time between two samples; 100 unless given. All times are multiples of it. */
  readonly stepMs?: number;
  /** The most samples; 12 unless given. */
  readonly maxLength?: number;
  /** Whether capture times never step back. Otherwise some do, now and then by over a second. */
  readonly tidy?: boolean;
}

/** Streams with bursts, gaps of over a second, late delivery, and equal and untidy stamps. */
export function schedules(options: ScheduleOptions = {}): Arbitrary<Arrival[]> {
  const { stepMs = 100, maxLength = 12, tidy = false } = options;
  const overASecond = Math.ceil(1500 / stepMs);
  const gaps = among(1, 1, 1, 1, 1, 1, 1, 0, 0, 2, 2, 3, 1, 1, 0, overASecond);
  const slips = sometimes(25, -1, -2, 1, -1, -3, 2, -overASecond);
  const timing = fc.record({ lag: among(0, 0, 0, 0, 1, 2, -1, 5), untidy: sometimes(35, true) });
  const samples = fc.array(fc.tuple(gaps, slips), { maxLength, size: 'max' });
  return fc.tuple(timing, fc.noBias(samples)).map(([{ lag, untidy }, steps]) => {
    let at = -1;
    let offset = -lag;
    return steps.map(([gap, drawn]) => {
      const slip = untidy && !tidy ? (drawn ?? 0) : 0;
      at = Math.max(0, at + gap);
      // A reset moves every later stamp; jitter moves one.
      if (slip === -overASecond) offset += slip;
      const capture = at + offset + (slip === -overASecond ? 0 : slip);
      return { atMs: at * stepMs, captureMs: capture * stepMs };
    });
  });
}
