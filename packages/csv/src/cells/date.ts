import { Fault, quote } from '../refusal.ts';

/** The order of a date's day, month and year. */
export type DateOrder = 'dmy' | 'mdy' | 'ymd';

/** A cell that holds a date, a time of day or both, taken apart. */
export interface DateTime {
  /** Empty for a time of day alone. */
  readonly date: string;
  /** Since midnight. `undefined` for a date alone. */
  readonly clockNs: number | undefined;
  readonly zone: string | undefined;
}

const MAX_LENGTH = 80;
const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
/** As in file names: `20240131_120000`, `2024-01-31-12-00-00`. */
const WITHOUT_COLONS = /^(\d{4})[-_]?(\d\d)[-_]?(\d\d)[-_T ](\d\d)[-_.]?(\d\d)[-_.]?(\d\d)/;
const DATE_AND_CLOCK =
  /^(.*?)(?:^|,? +|[-T/_:])(\d\d?):([0-5]\d)(?::([0-5]\d|60)(?:[.,](\d+)|:(\d{3}))?)?(?:\s?([AP])M)? ?(Z|UTC|GMT|(?:UTC|GMT)?[-+][\d:]+)?( \d{4})?$/i;
const DATE =
  /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(\d{1,4}|[a-z]{3,9})(?:[-/.]|\.? +)(\d\d?|[a-z]{3,9})(?:[-/.]|[.,]? +)(\d{1,4})$/i;
const OFFSET = /^(?:UTC|GMT)?([-+])([01]?\d)(?::?([0-5]\d))?$/i;

/** How many minutes a zone such as `UTC` or `+02:00` is ahead of UTC, if it is one. */
export function zoneMinutes(zone: string): number | undefined {
  if (/^(?:Z|UTC|GMT)$/i.test(zone)) return 0;
  const [, sign, hours, minutes = '0'] = OFFSET.exec(zone) ?? [];
  if (sign === undefined) return undefined;
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

/** A month's number from 1, given its English name or the start of that; else 0. */
function monthNamed(word: string): number {
  return MONTHS.findIndex((month) => month.startsWith(word.toLowerCase())) + 1;
}

/** The three parts of a date, as they are written. */
function dateParts(date: string): string[] | undefined {
  const parts = DATE.exec(date)?.slice(1);
  if (parts === undefined || (parts[0].length !== 4 && parts[2].length % 2 === 1)) return undefined;
  const words = parts.filter((part) => /\D/.test(part));
  // Three numbers with blanks between them are three cells.
  if (words.length === 0) return /[-/.]\d+[-/.]/.test(date) ? parts : undefined;
  return words.length === 1 && monthNamed(words[0]) > 0 ? parts : undefined;
}

/** Takes a cell apart if it has a time of day, whatever stands before that. */
export function splitClock(text: string): DateTime | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const parts =
    DATE_AND_CLOCK.exec(text) ??
    DATE_AND_CLOCK.exec(text.replace(WITHOUT_COLONS, '$1-$2-$3 $4:$5:$6'));
  if (parts === null) return undefined;
  const [, date, hour, minute, second = 0, fraction, millis, half, zone, year = ''] = parts;
  if (Number(hour) > (half ? 12 : date ? 24 : 99) || (!date && !/^\d/.test(text))) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const seconds = hours * 3600 + Number(minute) * 60 + Number(second);
  const digits = (fraction ?? millis ?? '').slice(0, 12);
  const nanos = Math.round(Number(digits) * 10 ** (9 - digits.length));
  return { date: date + year, clockNs: seconds * 1e9 + nanos, zone };
}

/** Takes a cell apart if it is a date, a time of day or both. */
export function splitDateTime(text: string): DateTime | undefined {
  const found = splitClock(text) ?? { date: text, clockNs: undefined, zone: undefined };
  return (found.date === '' && text !== '') || dateParts(found.date) ? found : undefined;
}

function orderOf(date: string, [first, second]: string[], given: DateOrder | undefined): DateOrder {
  if (/\D/.test(first)) return 'mdy';
  if (first.length === 4) return 'ymd';
  if (/\D/.test(second)) return given === 'ymd' ? given : 'dmy';
  if (given !== undefined) return given;
  const message = `dates such as ${quote(date)} may have the day or the month first; say which (dmy, mdy or ymd) with the option time.dateOrder`;
  throw new Fault('CSV_FORMAT_AMBIGUOUS', message);
}

/** Milliseconds from 1970 to the start of a date in UTC, or `undefined` if it has no date's form. */
export function midnightMs(date: string, given: DateOrder | undefined): number | undefined {
  const parts = dateParts(date);
  if (parts === undefined) return undefined;
  const order = orderOf(date, parts, given);
  const [y, m, d] = [...'ymd'].map((letter) => parts[order.indexOf(letter)]);
  // Years of two digits are 1969 to 2068, as in POSIX.
  const year = Number(y) + (y.length > 2 ? 0 : Number(y) < 69 ? 2000 : 1900);
  const month = (monthNamed(m) || Number(m)) - 1;
  const midnight = new Date(0);
  midnight.setUTCFullYear(year, month, Number(d));
  // Date turns 30 February into a day in March.
  if (midnight.getUTCMonth() === month && midnight.getUTCDate() === Number(d)) return +midnight;
  const advice = order === given ? `; is the option time.dateOrder, ${order}, right?` : '';
  throw new Fault('CSV_STAMP_INVALID', `${quote(date)} is no day of the calendar${advice}`);
}
