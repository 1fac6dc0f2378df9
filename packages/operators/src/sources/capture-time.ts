import { RuntimeError } from '@hsdk/diagnostics';
import type { Clock, Time } from '@hsdk/graph';
import { describeValue } from '@hsdk/graph/backend';

/**
 * Reads a value's capture time, in nanoseconds: a number counted from the clock's time 0, such as
 * `ms(row.atMs)`, or a bigint counted from 1970. `index` counts the source's values.
 */
export type CaptureTimeOf<T> = (value: T, index: number) => number | bigint;

/** Turns what a {@link CaptureTimeOf} gave into a time on a clock. */
export function toTime(stamp: number | bigint, index: number, clock: Clock): Time {
  if (typeof stamp === 'bigint') return clock.fromEpochNs(stamp);
  // Seconds times 1e9 is seldom whole.
  if (Number.isSafeInteger(Math.round(stamp)) && typeof stamp === 'number')
    return Math.round(stamp);
  throw new RuntimeError(
    'InvalidArgument',
    `captureTime gave ${describeValue(stamp)} for the value at index ${index}; return ` +
      "nanoseconds on the run's clock as a number, or since 1970 as a bigint",
    { token: 'RUNTIME_SOURCE_TIME_INVALID' },
  );
}
