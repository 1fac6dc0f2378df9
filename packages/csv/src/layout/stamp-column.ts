import { splitDateTime, zoneMinutes } from '../cells/date.ts';
import { isNumber } from '../cells/number.ts';
import { type TimeUnit, timeUnitNamed } from '../cells/stamp.ts';
import type { TimeOptions } from '../read-options.ts';
import { Fault } from '../refusal.ts';
import { findColumn, SINK_STAMP, unresolved } from './columns.ts';
import { type Header, type Heading, TIME_NAME } from './header.ts';
import { checkColumn } from './wanted.ts';

/** Where a file's stamps are, with all that the options and the header say of them. */
export interface StampColumn extends Omit<TimeOptions, 'column'> {
  /** `undefined` if the rows are counted. */
  readonly column: number | undefined;
  /** The column of dates, if `column` has only the time of day. */
  readonly dateColumn?: number;
}

/** The cells of the first rows of data. */
type Sample = readonly (readonly string[])[];

const ASKED = { purpose: 'the stamp', option: 'time.column' };
const OR_RATE = ', or give the sample rate with the option time.rate';
/** Words in the less usual names of a stamp. */
const TIME_WORD = /[Tt]ime|TIME|[Ss]tamp|^(?:ts|[Tt]icks?|[Ee]poch|[Ee]lapsed|Zeit)\b/;
const DURATION_WORD =
  /^(?:exposure|shutter|integration|duration|dt|delta|period|interval|latency|delay|age|offset)$/;
const COUNTER_NAME =
  /^(?:|i|n|no|nr|row|.*(?:id|idx|index|count|counter|seq|number|frame|sample))$/;
/** Units that stamps cannot have, and that no default may stand in for. */
const COARSE_UNIT = /^(?:min(?:ute)?s?|h(?:ou)?rs?|h|days?)$/;

/** The words of a heading that may be its unit or zone. The `s` of `speed_m_s` is none. */
function unitWords({ unit, words }: Heading): readonly string[] {
  if (unit !== undefined) return [unit];
  const isPer = /^(?:[cmk]?m|rad|deg|per)$/.test(words.at(-2) ?? '');
  return isPer ? [] : [...words.slice(-1), ...words.slice(0, 1)];
}

const unitOf = (heading: Heading): TimeUnit | undefined =>
  unitWords(heading).map(timeUnitNamed).find(Boolean);

const isDuration = ({ words }: Heading): boolean => words.some((word) => DURATION_WORD.test(word));

/** Whether it is `t`, or Arduino's `millis`. A capital `T` with no unit of time is as often a temperature. */
const hasShortName = (heading: Heading): boolean =>
  /^(?:t|millis|micros)(?:\(\))?$/.test(heading.text) ||
  (heading.words[0] === 't' && heading.words.length < 3 && !!unitOf(heading));

/** Whether numbers go up, but for the odd step back. A single one may. */
function rises(cells: readonly string[]): boolean {
  const numbers = cells.filter(isNumber).map((cell) => Number(cell.replace(',', '.')));
  const steps = numbers.slice(1).map((number, index) => Math.sign(number - numbers[index]));
  const count = (sign: number): number => steps.filter((step) => step === sign).length;
  return numbers.length === 1 || count(1) > 4 * count(-1);
}

/** The columns that are named like a stamp. `Timestamp (Formatted)` gives way to `Timestamp`. */
function namedColumns(header: Header, isFree: (column: number) => boolean): number[] {
  const { headings } = header;
  if (SINK_STAMP.test(headings[0].text)) return [0];
  const prefer = (columns: number[], test: (column: number) => boolean): number[] =>
    columns.some(test) ? columns.filter(test) : columns;
  const isPlain = (i: number): boolean => !headings[i].unit || unitOf(headings[i]) !== undefined;
  const named = header.columnsNamed(TIME_NAME).filter((i) => !isDuration(headings[i]));
  return prefer(prefer(named, isFree), isPlain);
}

/** The columns that could hold stamps, though none is named so. */
function possibleColumns(headings: readonly Heading[], free: number[], sample: Sample): number[] {
  const hasDates = (i: number): boolean => splitDateTime(sample[0][i] ?? '')?.clockNs !== undefined;
  const possible = free.filter((i) => {
    const { unit } = headings[i];
    if (hasDates(i) || hasShortName(headings[i])) return true;
    if (isDuration(headings[i])) return false;
    return (!unit || unitOf(headings[i])) && rises(sample.map((cells) => cells[i] ?? ''));
  });
  const timed = possible.filter(
    (i) =>
      hasDates(i) ||
      hasShortName(headings[i]) ||
      unitOf(headings[i]) ||
      TIME_WORD.test(headings[i].text),
  );
  if (timed.length > 0) return timed;
  const dated = free.filter((i) => splitDateTime(sample[0][i] ?? ''));
  if (dated.length > 0) return dated;
  // Any slow reading may rise for a while, so with nothing else to go by it must lead the row.
  const leads = possible[0] === 0 && !COUNTER_NAME.test(headings[0].words.join(''));
  return leads ? possible : [];
}

function findByHeader(header: Header, sample: Sample, taken: ReadonlySet<number>): number {
  const { headings } = header;
  const isFree = (column: number): boolean => !taken.has(column);
  const named = namedColumns(header, isFree);
  const free = [...headings.keys()].filter(isFree);
  const found = named.length > 0 ? named : possibleColumns(headings, free, sample);
  // LabVIEW repeats its X for each channel.
  const isCopy = (i: number): boolean =>
    headings[i].text === headings[found[0]].text && sample.every((it) => it[i] === it[found[0]]);
  if (found.length > 0 && found.every(isCopy)) return found[0];
  const { token, message } = unresolved(ASKED.purpose, ASKED.option, header, found);
  throw new Fault(token, found.length > 0 ? message : message + OR_RATE);
}

/** With no header the stamps come first, unless a counter does and a time follows, as from OpenBCI. */
function firstColumn(sample: Sample): number {
  const clock = sample[0].findIndex((cell) => splitDateTime(cell)?.clockNs !== undefined);
  const counts = sample.length > 1 && Number(sample[1][0]) === Number(sample[0][0]) + 1;
  if (!(clock > 0 && counts)) return 0;
  const message = `column 1 counts the rows, and column ${clock + 1} holds times; choose the stamp by position with the option time.column`;
  throw new Fault('CSV_COLUMN_UNRESOLVED', message);
}

/** Pairs a time of day with the row's date. A date that was chosen is paired with a time after it. */
function withDate(
  chosen: number,
  cells: readonly string[],
): { column: number; dateColumn?: number } {
  const isClock = (i: number): boolean => splitDateTime(cells[i] ?? '')?.date === '';
  const isDate = (i: number): boolean => {
    const found = splitDateTime(cells[i] ?? '');
    return found !== undefined && found.clockNs === undefined;
  };
  if (isDate(chosen) && isClock(chosen + 1)) return { column: chosen + 1, dateColumn: chosen };
  return {
    column: chosen,
    dateColumn: isClock(chosen)
      ? [chosen - 1, chosen + 1, ...cells.keys()].find(isDate)
      : undefined,
  };
}

/** Finds the stamps. `taken` holds the columns that fields are read from. */
export function findStampColumn(
  time: TimeOptions,
  header: Header,
  sample: Sample,
  { taken, width }: { taken: ReadonlySet<number>; width: number },
): StampColumn {
  let chosen: number;
  if (time.column !== undefined) {
    chosen = findColumn(checkColumn(time.column, ASKED.option), ASKED, header, width);
  } else if (time.rate !== undefined) return { ...time, column: undefined };
  else if (header.headings.length === 0) chosen = firstColumn(sample);
  else chosen = findByHeader(header, sample, taken);
  const place = withDate(chosen, sample[0]);
  const heading: Heading | undefined = header.headings[place.column];
  const words = heading === undefined ? [] : unitWords(heading);
  // Of all the units, only nanoseconds make 18 digits less than 3,000 years.
  const evident = /^\d{18}/.test(sample[0][chosen]) ? 'ns' : undefined;
  const isStated = heading?.unit !== undefined || words.some((word) => COARSE_UNIT.test(word));
  const assumed = isStated ? undefined : time.defaultUnit;
  return {
    ...time,
    ...place,
    unit: time.unit ?? (heading && unitOf(heading)) ?? evident ?? assumed,
    zone: time.zone ?? words.find((word) => word !== 'z' && zoneMinutes(word) !== undefined),
  };
}
