declare const unit: unique symbol;

/** Whole nanoseconds from a clock's epoch. A time plus a duration is a time. */
export type Time = number & { readonly [unit]?: never };

/** A span of whole nanoseconds, made with {@link ns}, {@link us}, {@link ms} or {@link seconds}. */
export type Duration = number & { readonly [unit]: 'duration' };

/** A frequency, made with {@link hz}. */
export interface Rate {
  /** How many times a second. */
  readonly hz: number;
}

/** A duration in nanoseconds. */
export function ns(count: number): Duration {
  return Math.round(count) as Duration;
}

/** A duration in microseconds. */
export function us(count: number): Duration {
  return ns(count * 1e3);
}

/** A duration in milliseconds. */
export function ms(count: number): Duration {
  return ns(count * 1e6);
}

/** A duration in seconds. */
export function seconds(count: number): Duration {
  return ns(count * 1e9);
}

/** A rate, per second. */
export function hz(perSecond: number): Rate {
  return Object.freeze({ hz: perSecond });
}
