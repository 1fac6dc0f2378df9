import { type ErrorCode, RuntimeError } from './runtime-error.ts';

/** A result that holds a value. */
export interface Success<T> {
  /** True, which tells it from a failure. */
  readonly ok: true;
  /** What the call gives. */
  readonly value: T;
  /** Gives the value. */
  unwrap(): T;
}

/** A result that holds an error. */
export interface Failure {
  /** False, which tells it from a success. */
  readonly ok: false;
  /** What went wrong. */
  readonly error: RuntimeError;
  /** Throws the error. */
  unwrap(): never;
}

/** The outcome of a call that can fail in the ordinary course of a run. */
export type Result<T = void> = Success<T> | Failure;

/** Arithmetic on a result itself would give NaN in silence. */
function refuseAsValue(): never {
  throw new TypeError('a Result was used as a value; call its unwrap()');
}

/**
 * A success whose value its owner may replace, so that one wrapper serves every sample.
 * @internal
 */
export class ReusableSuccess<T> implements Success<T> {
  /** True, which tells it from a failure. */
  readonly ok = true;
  /** The present value. */
  value: T;

  constructor(value: T) {
    this.value = value;
  }

  unwrap(): T {
    return this.value;
  }

  valueOf(): never {
    return refuseAsValue();
  }
}

class Failed implements Failure {
  readonly ok = false;

  constructor(readonly error: RuntimeError) {}

  unwrap(): never {
    throw this.error;
  }

  valueOf(): never {
    return refuseAsValue();
  }
}

/** Wraps a value as a success. */
export function ok<T>(value: T): Success<T> {
  return new ReusableSuccess(value);
}

/** The shared empty success. */
export const OK: Success<void> = Object.freeze({ ok: true, value: undefined, unwrap(): void {} });

/**
 * Wraps an existing error as a failure.
 * @internal
 */
export function failWith(error: RuntimeError): Failure {
  return new Failed(error);
}

/**
 * Makes a frozen failure, for its owner to give again and again without allocating.
 * @internal
 */
export function reusableFailure(code: ErrorCode, message?: string): Failure {
  const error = new RuntimeError(code, message);
  // Its stack would show whichever caller happened to come first.
  error.stack = undefined;
  return Object.freeze(new Failed(Object.freeze(error)));
}

const bareFailures = new Map<ErrorCode, Failure>();

/** Makes a failure. With only a code it is shared, and allocates nothing. */
export function fail(code: ErrorCode, message?: string): Failure {
  if (message !== undefined) return new Failed(new RuntimeError(code, message));
  let failure = bareFailures.get(code);
  if (failure === undefined) {
    failure = reusableFailure(code);
    bareFailures.set(code, failure);
  }
  return failure;
}

/**
 * Gives back what a user's function returned, but throws it if it is an `Error` or a failed
 * `Result`. Other values with `ok: false`, such as a `Response`, are data.
 */
export function throwIfFailure<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Error) throw value;
  const failure = value as Partial<Failure>;
  if (failure.ok === false && failure.error instanceof Error) throw failure.error;
  return value;
}
