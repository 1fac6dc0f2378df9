import { describeValue, RuntimeError } from '@hsdk/diagnostics';
import { bareDuration } from '@hsdk/graph/add-on';
import { tokens } from './tokens.ts';

/** The error for an option that no retry can mend. */
export function invalidOption(message: string): RuntimeError {
  return new RuntimeError('InvalidArgument', message, { token: tokens.DEVICE_OPTION_INVALID });
}

/** Refuses an option unless it is `valid`. */
export function check(valid: boolean, what: string, wanted: string, value: unknown): void {
  if (!valid) throw invalidOption(`${what} must be ${wanted}, not ${describeValue(value)}`);
}

export function checkInteger(what: string, value: number, least: number, most: number): void {
  const valid = Number.isInteger(value) && value >= least && value <= most;
  check(valid, what, `an integer from ${least} to ${most}`, value);
}

export function checkFunction(what: string, value: unknown): void {
  check(typeof value === 'function', what, 'a function', value);
}

export function checkText(what: string, value: unknown, example: string): void {
  check(typeof value === 'string' && value !== '', what, `a text such as '${example}'`, value);
}

/** Allows `undefined`. */
export function checkChoice(what: string, value: unknown, choices: readonly unknown[]): void {
  const valid = value === undefined || choices.includes(value);
  check(valid, what, `one of ${choices.join(', ')}`, value);
}

/** Allows `undefined`. The upper limit is within that of Node's timers. */
export function checkWait(what: string, value: number | undefined): void {
  if (value === undefined) return;
  const valid = Number.isFinite(value) && value > 0 && value <= 86_400e9;
  check(valid, what, 'a duration above 0 and of at most a day', value);
  const message = bareDuration(what, value, 'wait');
  if (message) throw invalidOption(message);
}

export function isPacket(value: unknown): value is string | Uint8Array {
  return typeof value === 'string' || value instanceof Uint8Array;
}

/** Allows `undefined`. */
export function checkPacket(what: string, value: unknown): void {
  check(value === undefined || isPacket(value), what, 'a string or a Uint8Array', value);
}
