import { describeValue, RuntimeError, throwIfFailure } from '@hsdk/diagnostics';
import type { Clock, Time } from '@hsdk/graph';
import { tokens } from '../tokens.ts';

/**
 * Reads a value's capture time, in nanoseconds: a number counted from the clock's time 0, such as
 * `ms(row.atMs)`, or a bigint counted from 1970. `index` counts the source's values.
 */
export type CaptureTimeOf<T> = (value: T, index: number) => number | bigint;

function isNear(spanNs: number): boolean {
  return Math.abs(spanNs) <= Number.MAX_SAFE_INTEGER;
}

/** Turns what a {@link CaptureTimeOf} gave into a time on a clock. */
export function toTime(stamp: number | bigint, index: number, clock: Clock): Time {
  if (typeof stamp === 'bigint') return clock.fromEpochNs(stamp);
  // A count from 1970 is far from 0 and from the clock; the times of a long run are near the clock.
  const isTime = typeof stamp === 'number' && (isNear(stamp) || isNear(stamp - clock.now()));
  // Seconds times 1e9 is seldom whole.
  if (isTime) return Math.round(stamp);
  throwIfFailure(stamp);
  throw new RuntimeError(
    'InvalidArgument',
    `captureTime gave ${describeValue(stamp)} for the value at index ${index}; return ` +
      "nanoseconds on the run's clock as a number, or since 1970 as a bigint",
    { token: tokens.RUNTIME_SOURCE_TIME_INVALID },
  );
}
