import { describeValue, type Token } from '@hsdk/diagnostics';
import { limits } from './limits.ts';
import { refusal } from './refusal.ts';

const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;

/** Refuses a name that could not be shown on one line. */
export function checkLabel(name: unknown, what: string, token: Token): asserts name is string {
  if (typeof name !== 'string' || name.length > limits.nameLength || name.trim() === '') {
    refuse(name, what, token, `use 1 to ${limits.nameLength} characters`);
  }
  if (UNPRINTABLE.test(name)) refuse(name, what, token, 'leave out line breaks and control codes');
}

/** Also refuses the two characters that join names into paths such as `rig/fusion.imu`. */
export function checkName(name: unknown, what: string, token: Token): asserts name is string {
  checkLabel(name, what, token);
  if (/[./]/.test(name)) refuse(name, what, token, "leave out '.' and '/', which separate paths");
}

function refuse(name: unknown, what: string, token: Token, advice: string): never {
  throw refusal('InvalidArgument', token, `${describeValue(name)} cannot name ${what}; ${advice}`);
}
