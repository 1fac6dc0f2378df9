import { Fault, quote } from '../refusal.ts';
import { toInteger } from './number.ts';

/** The unit of numeric stamps. */
export type TimeUnit = 's' | 'ms' | 'us' | 'ns';

/** How many decimal places of each unit are still whole nanoseconds. */
export const placesOf: Readonly<Record<TimeUnit, number>> = { s: 9, ms: 6, us: 3, ns: 0 };

const spellings: readonly (readonly [TimeUnit, RegExp])[] = [
  ['s', /^(?:s|secs?|seconds?)$/],
  ['ms', /^(?:ms|msecs?|millis|millisec(?:ond)?s?)$/],
  ['us', /^(?:[uμ]s|[uμ]secs?|micros|microsec(?:ond)?s?)$/],
  ['ns', /^(?:ns|nsecs?|nanos|nanosec(?:ond)?s?)$/],
];

/** The time unit that a folded word of a header spells, if any. */
export function timeUnitNamed(word: string): TimeUnit | undefined {
  return spellings.find(([, pattern]) => pattern.test(word))?.[0];
}

const ASK_FOR_UNIT = 'give the unit (s, ms, us or ns) with the option time.unit';

/** Whether an exponent hides digits, as in `1.52053E+18`. Java's `1.61221312E9` has them all. */
function isShortened(number: string): boolean {
  const [, fraction = '', plus, exponent] = /(?:\.(\d*))?e(\+?)(\d+)$/i.exec(number) ?? [];
  const isRounded = Number(exponent) > fraction.length && (plus === '+' || fraction.length < 6);
  return isRounded && Math.abs(Number(number)) >= 1e9;
}

/** A number of some unit, in nanoseconds. It never passes through a double. */
export function toNanoseconds(number: string, unit: TimeUnit | undefined): bigint {
  if (unit === undefined) {
    const message = `nothing says which unit ${quote(number)} is in; ${ASK_FOR_UNIT}. Minutes, hours and days cannot be read`;
    throw new Fault('CSV_FORMAT_AMBIGUOUS', message);
  }
  if (/e/i.test(number) && isShortened(number)) {
    const message = `${quote(number)} has lost its last digits, as in a spreadsheet; use the original file`;
    throw new Fault('CSV_STAMP_INVALID', message);
  }
  const { value, exact } = toInteger(number, placesOf[unit]);
  if (unit === 'ns' && !exact) {
    const message = `${quote(number)} is no whole number of nanoseconds; ${ASK_FOR_UNIT}`;
    throw new Fault('CSV_FORMAT_AMBIGUOUS', message);
  }
  if (BigInt.asIntN(64, value) !== value) {
    const message = `${quote(number)} ${unit} is over 292 years; ${ASK_FOR_UNIT}`;
    throw new Fault('CSV_STAMP_INVALID', message);
  }
  return value;
}
