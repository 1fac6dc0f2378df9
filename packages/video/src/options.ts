import { inspect } from 'node:util';
import { RuntimeError } from '@hsdk/diagnostics';

/** Refuses an option's value, saying what it should have been. */
export function refuseOption(name: string, value: unknown, expected: string): never {
  const message = `${name} must be ${expected}, not ${inspect(value)}`;
  throw new RuntimeError('InvalidArgument', message, { token: 'VIDEO_OPTION_INVALID' });
}

/** Requires an integer from `min` to `max`. */
export function checkInteger(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    refuseOption(name, value, `an integer from ${min} to ${max}`);
  }
}

/** Requires one of a few words. */
export function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) refuseOption(name, value, `one of ${choices.join(', ')}`);
}

/** Requires text that is not empty. */
export function checkText(name: string, value: string): void {
  if (typeof value !== 'string' || value === '') refuseOption(name, value, 'a non-empty string');
}
