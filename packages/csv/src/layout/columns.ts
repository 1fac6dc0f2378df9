import { zoneMinutes } from '../cells/date.ts';
import { type StampFormat, type TimeUnit, timeUnitNamed } from '../cells/stamp.ts';
import type { Column, ColumnQuery, TimeOptions } from '../read-options.ts';
import { Fault, quote } from '../refusal.ts';
import { tokens } from '../tokens.ts';
import { foldUnit, type Header, type Heading } from './header.ts';

const MAX_LISTED = 30;
const TIME_NAME =
  /^(?:t|(?:date)?time|(?:time)?stamp)(?:[mnuμ]?s(?:ecs?)?|(?:milli|micro|nano)s|(?:milli|micro|nano)?seconds?|utc)?$/;
/** Units that stamps cannot have, and that no default may stand in for. */
const COARSE_UNIT = /^(?:min(?:ute)?s?|h(?:ou)?rs?|h|days?)$/;

/** Any way to choose a column, as a query. */
export function toQuery(column: Column): ColumnQuery {
  if (typeof column === 'number') return { position: column };
  return typeof column === 'string' ? { name: column } : column;
}

/** The index of the column that a query chooses for `purpose`. */
export function findColumn(
  { name, position }: ColumnQuery,
  purpose: string,
  header: Header,
  width: number,
): number {
  const found = name === undefined ? [] : header.columnsNamed(name);
  if (found.length === 1) return found[0];
  if (found.length === 0 && position !== undefined && position <= width) return position - 1;
  const listed = header.headings.slice(0, MAX_LISTED).map(({ text }) => quote(text));
  const has = listed.length > 0 ? `the header has ${listed.join(', ')}` : 'there is no header';
  let message = `no column is named ${quote(String(name))}, and ${has}; choose one for ${purpose} by name or position`;
  if (found.length > 1) {
    message = `columns ${found
      .slice(0, MAX_LISTED)
      .map((index) => index + 1)
      .join(' and ')} could each be ${purpose}; choose one by position`;
  } else if (position !== undefined) {
    message = `${purpose} should be in column ${position}, but the file has only ${width}`;
  }
  throw new Fault(tokens.CSV_COLUMN_UNRESOLVED, message);
}

/** The words of a heading that may be its unit. */
function unitWords(heading: Heading | undefined): readonly string[] {
  return heading?.unit === undefined ? (heading?.hints ?? []) : [heading.unit];
}

function unitOf(heading: Heading | undefined): TimeUnit | undefined {
  return unitWords(heading).map(timeUnitNamed).find(Boolean);
}

/** The index of the column of stamps. */
export function findTimeColumn(time: TimeOptions, header: Header, width: number): number {
  if (time.column !== undefined) {
    return findColumn(toQuery(time.column), 'time.column', header, width);
  }
  const { headings } = header;
  const named = header.columnsNamed(TIME_NAME);
  const sure = named.filter((index) => !headings[index].names.includes('t'));
  // `T` is as often a temperature. It counts with a unit of time, or beside the row numbers of pandas.
  const likely = named.filter(
    (index) =>
      unitOf(headings[index]) ?? (headings[0].text === '' && headings[index].unit === undefined),
  );
  const found = sure.length > 0 ? sure : likely;
  if (found.length === 0 || found[0] === 0) return 0;
  return found.length === 1
    ? found[0]
    : findColumn({ name: TIME_NAME }, 'time.column', header, width);
}

/** The factor that takes a column from the unit in its heading to the one that is wanted. */
export function scaleOf({ units }: ColumnQuery, heading: Heading | undefined): number {
  if (units === undefined || heading === undefined) return 1;
  const factors = new Map(Object.entries(units).map(([unit, factor]) => [foldUnit(unit), factor]));
  const unit = heading.unit ?? heading.hints.find((hint) => factors.has(hint));
  const factor = unit === undefined ? 1 : factors.get(unit);
  if (factor !== undefined) return factor;
  const message = `${quote(heading.text)} is in none of the units ${Object.keys(units).join(', ')}`;
  throw new Fault(tokens.CSV_COLUMN_UNRESOLVED, message);
}

/** The unit and zone of the stamps, as far as the options, the heading and a first stamp tell. */
export function timeFormat(
  time: TimeOptions,
  heading: Heading | undefined,
  first: string,
): Omit<StampFormat, 'decimal'> {
  const words = unitWords(heading);
  // Of all the units, only nanoseconds make 18 digits less than 3,000 years.
  const evident = /^\d{18}/.test(first) ? 'ns' : undefined;
  const isStated = heading?.unit !== undefined || words.some((word) => COARSE_UNIT.test(word));
  const assumed = isStated ? undefined : time.defaultUnit;
  return {
    unit: time.unit ?? unitOf(heading) ?? evident ?? assumed,
    zone: time.zone ?? words.find((word) => word !== 'z' && zoneMinutes(word) !== undefined),
  };
}
