import { describeValue, RuntimeError } from '@hsdk/diagnostics';
import type { Rate } from '@hsdk/graph';
import { bareDuration, type DurationKind } from '@hsdk/graph/add-on';
import { tokens } from './tokens.ts';

/** Refuses an argument of a factory, where the mistake was made, unless it is `valid`. */
export function checkArgument(valid: boolean, what: string, wanted: string, value: unknown): void {
  if (valid) return;
  const message = `${what} must be ${wanted}, not ${describeValue(value)}`;
  throw new RuntimeError('InvalidArgument', message, {
    token: tokens.GRAPH_FACTORY_ARGUMENT_INVALID,
  });
}

/** Refuses a bare number of milliseconds. */
export function checkDuration(what: string, value: number, kind: DurationKind): void {
  const message = bareDuration(what, value, kind);
  if (message === undefined) return;
  throw new RuntimeError('InvalidArgument', message, {
    token: tokens.GRAPH_FACTORY_ARGUMENT_INVALID,
  });
}

/** Refuses what cannot be called. */
export function checkFunction(what: string, value: unknown): void {
  checkArgument(typeof value === 'function', what, 'a function', value);
}

/** The nanoseconds between samples at a rate, unrounded so that multiples of it do not drift. */
export function periodOf(what: string, rate: Rate): number {
  const valid = Number.isFinite(rate?.hz) && rate.hz > 0;
  checkArgument(valid, what, 'hz(n) with n above 0', rate?.hz ?? rate);
  return 1e9 / rate.hz;
}
