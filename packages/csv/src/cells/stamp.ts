import { Fault, quote } from '../refusal.ts';
import { tokens } from '../tokens.ts';
import { parseDate } from './date.ts';
import { type DecimalMark, plainNumber, toDecimal, toInteger } from './number.ts';

/** The unit of numeric stamps. */
export type TimeUnit = 's' | 'ms' | 'us' | 'ns';

/** How many decimal places of each unit are still whole nanoseconds. */
export const placesOf: Readonly<Record<TimeUnit, number>> = { s: 9, ms: 6, us: 3, ns: 0 };

const spellings: readonly (readonly [TimeUnit, RegExp])[] = [
  ['s', /^(?:s|secs?|seconds?)$/],
  ['ms', /^(?:ms|msecs?|millis|milliseconds?)$/],
  ['us', /^(?:[uμ]s|[uμ]secs?|micros|microseconds?)$/],
  ['ns', /^(?:ns|nsecs?|nanos|nanoseconds?)$/],
];

/** The time unit that a folded word of a header spells, if any. */
export function timeUnitNamed(word: string): TimeUnit | undefined {
  return spellings.find(([, pattern]) => pattern.test(word))?.[0];
}

/** What is known about a file's stamps. */
export interface StampFormat {
  readonly unit: TimeUnit | undefined;
  readonly zone: string | undefined;
  readonly decimal: DecimalMark | undefined;
}

const ASK_FOR_UNIT = 'give the unit (s, ms, us or ns) with the option time.unit';

/** A stamp in nanoseconds. It never passes through a double. */
export function parseStamp(text: string, { unit, zone, decimal }: StampFormat): bigint {
  const number = plainNumber(text, decimal);
  if (number === undefined) return parseDate(text, zone) ?? refuseStamp(text);
  if (unit === undefined) {
    const message = `nothing says which unit ${quote(text)} is in; ${ASK_FOR_UNIT}`;
    throw new Fault(tokens.CSV_FORMAT_AMBIGUOUS, message);
  }
  const parts = toDecimal(number);
  if (parts.exponent > 0 && Math.abs(Number(number)) >= 1e9) {
    const message = `${quote(text)} has lost its last digits, as in a spreadsheet; use the original file`;
    throw new Fault(tokens.CSV_STAMP_INVALID, message);
  }
  const { value, exact } = toInteger(parts, placesOf[unit]);
  if (unit === 'ns' && !exact) {
    const message = `${quote(text)} is no whole number of nanoseconds; ${ASK_FOR_UNIT}`;
    throw new Fault(tokens.CSV_FORMAT_AMBIGUOUS, message);
  }
  if (BigInt.asIntN(64, value) !== value) {
    const message = `${quote(text)} ${unit} is over 292 years; ${ASK_FOR_UNIT}`;
    throw new Fault(tokens.CSV_STAMP_INVALID, message);
  }
  return value;
}

function refuseStamp(text: string): never {
  throw new Fault(
    tokens.CSV_STAMP_INVALID,
    `${quote(text)} is no stamp; expected a number, or a date such as 2024-01-31T12:00:00.5Z`,
  );
}
