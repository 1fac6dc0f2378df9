import { type DateTime, splitDateTime, zoneMinutes } from '../cells/date.ts';
import { placesOf, type TimeUnit, timeUnitNamed } from '../cells/stamp.ts';
import type { TimeOptions } from '../read-options.ts';
import { Fault } from '../refusal.ts';
import { findColumn, SINK_STAMP, unresolved } from './columns.ts';
import { type Heading, TIME_NAME } from './header.ts';
import type { Table } from './table.ts';
import { checkColumn } from './wanted.ts';

/** Where a file's stamps are, with all that the options and the header say of them. */
export interface StampColumn extends Omit<TimeOptions, 'column'> {
  /** `undefined` if the rows are counted. */
  readonly column?: number;
  /** The column of dates, if `column` has only the time of day. */
  readonly dateColumn?: number;
  /** The column after `column`, if that has whole seconds and this has the rest. */
  readonly fraction?: { readonly column: number; readonly unit: TimeUnit };
  /** Whether the header says that a time such as `01:30` is minutes and seconds. */
  readonly lacksHour?: boolean;
  /** The first stamp, unless it is a number. The others must be of its kind. */
  readonly first?: DateTime;
}

/** A capital `T` is as often a temperature. */
const SHORT_NAME = /^(?:t|millis|micros)(?:\(\))?$|^[tT][_ ]?[[(]?[mnuµ]?s[\])]?$/;
const TIME_WORD = /time|stamp|^(?:ticks?|epoch|elapsed|zeit)$/;
/** Words that name a clock or a moment, which no duration's name has. */
const CLOCK_WORD =
  /stamp|uptime|sampletime|^(?:ticks?|epoch|unix|utc|gps|boot|clock|monotonic|elapsed|captured?|received|arrival|host|device|sensor|system)$/;
const DURATION = /^(?:exposure|shutter|integration|duration|dt|delta|period|latency|delay|offset)$/;
const COUNTER = /^(?:|i|n|no|nr|row|.*(?:id|idx|index|count|counter|seq|number|frame|sample))$/;
const READING =
  /^(?:temp|temperature|batt?|battery|volts?|voltage|pressure|altitude|depth|distance)$/;
/** Units that stamps cannot have, and that no default may stand in for. */
const COARSE_UNIT = /^(?:min(?:ute)?s?|h(?:ou)?rs?|h|days?)$/;

/** The words of a heading that may be its unit or zone. The `s` of `speed_m_s` is none. */
function unitWords({ unit, words }: Pick<Heading, 'unit' | 'words'>): readonly string[] {
  if (unit !== undefined) return [unit];
  const isPer = /^(?:[cmk]?m|rad|deg|per)$/.test(words.at(-2) ?? '');
  return isPer ? [] : [...words.slice(-1), ...words.slice(0, 1)];
}

const timeUnitOf = (heading: Pick<Heading, 'unit' | 'words'>): TimeUnit | undefined =>
  unitWords(heading).map(timeUnitNamed).find(Boolean);

/** The unit of a column that completes the whole seconds before it, as `nanosec` does after `sec`. */
function fractionUnit({ header, sample }: Table, column: number): TimeUnit | undefined {
  const [whole, part] = [header.headings[column - 1], header.headings[column]];
  const unit = whole && part && timeUnitOf(part);
  if (!unit || unit === 's') return undefined;
  const isNamedAlike = part.words.every((it) => timeUnitNamed(it) || whole.words.includes(it));
  const seconds = timeUnitOf(whole) === 's' ? /^\d+$/ : /\d:\d\d:\d\d(?![.,:\d])/;
  const fits = (cells: readonly string[]): boolean =>
    seconds.test(cells[column - 1]) && Number(cells[column]) * 10 ** placesOf[unit] < 1e9;
  return isNamedAlike && sample.every(fits) ? unit : undefined;
}

/** Whether a column goes up, but for the odd step back. A single number may. */
function rises(sample: Table['sample'], column: number): boolean {
  const numbers = sample.map((cells) => Number(cells[column]?.replace(',', '.') || Number.NaN));
  const steps = numbers.slice(1).map((number, index) => Math.sign(number - numbers[index]));
  const count = (sign: number): number => steps.filter((step) => step === sign).length;
  return steps.length === 0 ? !Number.isNaN(numbers[0]) : count(1) > 4 * count(-1);
}

/** The columns that could hold the stamps, by the first of these rules that finds any. */
function candidates(table: Table, taken: ReadonlySet<number>): number[] {
  const { header, sample } = table;
  const { headings } = header;
  if (SINK_STAMP.test(headings[0].text)) return [0];
  const has = (i: number, word: RegExp): boolean => headings[i].words.some((it) => word.test(it));
  const hasUnit = (i: number): boolean => timeUnitOf(headings[i]) !== undefined;
  const hasNoOtherUnit = (i: number): boolean => !headings[i].unit || hasUnit(i);
  const canBeStamp = (i: number): boolean => !has(i, DURATION) && !fractionUnit(table, i);
  const named = header.columnsNamed(TIME_NAME).filter(canBeStamp);
  // `Timestamp (Formatted)` gives way to `Timestamp`.
  const plain = named.filter((i) => !taken.has(i) && hasNoOtherUnit(i));
  if (named.length > 0) return plain.length > 0 ? plain : named;
  const free = [...headings.keys()].filter((i) => !taken.has(i) && canBeStamp(i));
  const rising = free.filter((i) => hasNoOtherUnit(i) && rises(sample, i));
  const isTime = (i: number): boolean =>
    SHORT_NAME.test(headings[i].text) ||
    fractionUnit(table, i + 1) !== undefined ||
    splitDateTime(sample[0][i] ?? '') !== undefined;
  const timed = free.filter(
    (i) => isTime(i) || ((hasUnit(i) || has(i, TIME_WORD)) && rising.includes(i)),
  );
  // A duration such as `processing_ms` may rise too, so a unit of time is not enough.
  const isNoDuration = (i: number): boolean =>
    isTime(i) || has(i, CLOCK_WORD) || Number(sample[0][i]) >= 1e9;
  if (timed.length > 1 || timed.some(isNoDuration)) return timed;
  // Any slow reading may rise for a while, so with nothing else to go by it must lead the row.
  return rising[0] === 0 && !has(0, READING) && !COUNTER.test(headings[0].words.join(''))
    ? rising
    : [];
}

function findByHeader(table: Table, taken: ReadonlySet<number>): number {
  const { header, sample } = table;
  const found = candidates(table, taken);
  // LabVIEW repeats its X for each channel, and a date may stand beside the time of day.
  const isSame = (i: number): boolean =>
    (table.isLabView && sample.every((cells) => cells[i] === cells[found[0]])) ||
    withDate(i, sample[0]).column === withDate(found[0], sample[0]).column;
  if (found.length > 0 && found.every(isSame)) return found[0];
  const orRate = found.length > 0 ? '' : ', or give the sample rate with the option time.rate';
  throw unresolved('the stamp', `time.column${orRate}`, header, found);
}

/** With no header the stamps come first, unless a counter does and a time follows, as from OpenBCI. */
function firstColumn([first, second]: Table['sample']): number {
  const clock = first.findIndex((cell) => splitDateTime(cell)?.clockNs !== undefined);
  if (clock <= 0 || Number(second?.[0]) !== Number(first[0]) + 1) return 0;
  const message = `column 1 counts the rows, and column ${clock + 1} holds times; choose the stamp by position with the option time.column`;
  throw new Fault('CSV_COLUMN_UNRESOLVED', message);
}

/** Pairs a time of day with the row's date, and a date with the time of day after it. */
function withDate(chosen: number, cells: readonly string[]): StampColumn & { column: number } {
  const isClock = (i: number): boolean => splitDateTime(cells[i] ?? '')?.date === '';
  const isDate = (i: number): boolean => splitDateTime(cells[i] ?? '')?.date === cells[i];
  const column = isDate(chosen) && isClock(chosen + 1) ? chosen + 1 : chosen;
  const others = isClock(column) ? [Math.max(0, column - 1), ...cells.keys()] : [];
  return { column, dateColumn: others.find(isDate) };
}

/** Finds the stamps. `taken` holds the columns that fields are read from. */
export function findStamps(
  table: Table,
  time: TimeOptions,
  taken: ReadonlySet<number>,
): StampColumn {
  const { header, sample } = table;
  let chosen: number;
  if (time.column !== undefined) {
    chosen = findColumn(table, checkColumn(time.column, 'time.column'), 'the stamp', 'time.column');
  } else if (time.rate !== undefined) return { ...time, column: undefined };
  else chosen = header.headings.length > 0 ? findByHeader(table, taken) : firstColumn(sample);
  const place = withDate(chosen, sample[0]);
  const heading = header.headings[place.column] ?? { text: '', words: [] };
  const words = unitWords(heading);
  // Of all the units, only nanoseconds make 18 digits less than 3,000 years.
  const evident = /^\d{18}/.test(sample[0][chosen]) ? 'ns' : undefined;
  const isStated = heading.unit !== undefined || words.some((word) => COARSE_UNIT.test(word));
  const assumed = table.isLabView ? 's' : isStated ? undefined : time.defaultUnit;
  const unit = time.unit ?? timeUnitOf(heading) ?? evident ?? assumed;
  const zones = [...(heading.text.match(/(?:UTC|GMT)[-+][\d:]+/i) ?? []), ...words];
  const zone = time.zone ?? zones.find((word) => word !== 'z' && zoneMinutes(word) !== undefined);
  const next = place.column + 1;
  const nextUnit = taken.has(next) ? undefined : fractionUnit(table, next);
  const fraction = nextUnit && { column: next, unit: nextUnit };
  const lacksHour = /^m(?:m|in)?:s/.test(heading.unit ?? '');
  const first = splitDateTime((lacksHour ? '0:' : '') + (sample[0][place.column] ?? ''));
  return { ...time, ...place, unit, zone, fraction, lacksHour, first };
}
