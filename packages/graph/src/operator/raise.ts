import type { Failure } from '@hsdk/diagnostics';

/**
 * Gives back what a user's function returned, but throws it if it is an `Error` or a failed
 * `Result`. Other values with `ok: false`, such as a `Response`, are data.
 */
export function raiseFailure<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Error) throw value;
  const failure = value as Partial<Failure>;
  if (failure.ok === false && failure.error instanceof Error) throw failure.error;
  return value;
}
