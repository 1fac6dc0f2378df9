import { OptionChecker } from '@hsdk/graph/add-on';
import { tokens } from './tokens.ts';

/** Checks options, and refuses them with this package's token. */
export const check: OptionChecker = new OptionChecker(tokens.DEVICE_OPTION_INVALID);

/** Allows `undefined`, but not 0. */
export function checkWait(what: string, value: number | undefined): void {
  if (value === undefined) return;
  check.wait(what, value);
  check.that(value > 0, what, value, 'a duration above 0');
}

export function isPacket(value: unknown): value is string | Uint8Array {
  return typeof value === 'string' || value instanceof Uint8Array;
}

/** Allows `undefined`. */
export function checkPacket(what: string, value: unknown): void {
  check.that(value === undefined || isPacket(value), what, value, 'a string or a Uint8Array');
}
