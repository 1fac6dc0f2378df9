export type { Failure, Result, Success } from './result.ts';
export { fail, failWith, OK, ok, ReusableSuccess } from './result.ts';
export type { ErrorCode, RuntimeErrorOptions } from './runtime-error.ts';
export { RuntimeError, runtimeErrorMessage } from './runtime-error.ts';
export type { Token } from './tokens/registry.ts';
