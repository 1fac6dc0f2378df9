import type { ColumnQuery } from '../read-options.ts';
import { Fault, quote } from '../refusal.ts';
import type { Header, Heading } from './header.ts';
import type { Table } from './table.ts';

const MAX_LISTED = 30;

/** What the first column is called in a file that a sink wrote. */
export const SINK_STAMP = /^time(?:_n?s)?$/;

/** The error for a column that is not there, or that several could be. `option` chooses it. */
export function unresolved(
  purpose: string,
  option: string,
  header: Header,
  found: number[],
): Fault {
  const { headings } = header;
  const names = headings.slice(0, MAX_LISTED).map(({ text }) => quote(text));
  const rivals = found.slice(0, MAX_LISTED).map((i) => `${i + 1} (${quote(headings[i].text)})`);
  const has = names.length > 0 ? `the header has ${names.join(', ')}` : 'there is no header';
  const problem =
    found.length > 1
      ? `columns ${rivals.join(' and ')} could each be ${purpose}`
      : `no column is known to be ${purpose}, and ${has}`;
  const advice = `choose one by name or position with the option ${option}`;
  return new Fault('CSV_COLUMN_UNRESOLVED', `${problem}; ${advice}`);
}

/** A field that is named like a sink's stamps is written as `value.time_ns`; by 0.1.0, under the same name. */
function fieldColumns(name: string | RegExp, header: Header): number[] {
  const found = header.columnsNamed(name);
  if (name !== header.headings[0]?.text || !SINK_STAMP.test(name)) return found;
  const others = [...found.slice(1), ...header.columnsNamed(`value.${name}`)];
  return others.length > 0 ? others : found;
}

/** The index of the column that a query chooses for `purpose`, which `option` asks for. */
export function findColumn(
  { header, maxCells }: Table,
  query: ColumnQuery,
  purpose: string,
  option: string,
): number {
  const { name, position } = query;
  if (position !== undefined && (name === undefined || header.headings.length === 0)) {
    if (position <= maxCells) return position - 1;
    const message = `${purpose} should be in column ${position}, but the file has only ${maxCells}`;
    throw new Fault('CSV_COLUMN_UNRESOLVED', message);
  }
  const named = name as string | RegExp;
  const found = option === 'columns' ? fieldColumns(named, header) : header.columnsNamed(named);
  if (found.length === 1) return found[0];
  const sought = typeof name === 'string' && name !== purpose ? ` (${quote(name)})` : '';
  throw unresolved(purpose + sought, option, header, found);
}

/** One spelling for `m s^-2`, `m/s/s`, `m/s²` and `m_per_sec2`. */
function foldUnit(unit: string): string {
  return unit
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\bper\b|[^\p{L}\p{N}°%]/gu, '')
    .replace(/(deg|rad)(?:ree|ian)s?/, '$1')
    .replace(/(?<=deg|rad|°|^m)(?:sec(?:ond)?|s1)/, 's')
    .replace(/^mss$/, 'ms2');
}

/** The longest of some folded units that a name spells: in whole words, or at its end as in `gxdps`. */
function unitInName({ words }: Heading, units: readonly string[]): string | undefined {
  const runs = words.flatMap((_, first) =>
    [1, 2, 3].map((length) => foldUnit(words.slice(first + 1, first + 1 + length).join(' '))),
  );
  const name = foldUnit(words.join(' ')).replace(/[xyz]$/, '');
  return units
    .toSorted((a, b) => b.length - a.length)
    .find((unit) => unit && (runs.includes(unit) || (unit.length > 2 && name.endsWith(unit))));
}

/** The factor that takes a column from the unit in its heading to the one that is wanted. */
export function scaleOf({ units, scale }: ColumnQuery, purpose: string, heading?: Heading): number {
  if (scale !== undefined || units === undefined || heading === undefined) return scale ?? 1;
  const factors = new Map(Object.entries(units).map(([unit, factor]) => [foldUnit(unit), factor]));
  const unit = heading.unit ?? unitInName(heading, [...factors.keys()]);
  const factor = unit === undefined ? 1 : factors.get(foldUnit(unit));
  if (factor !== undefined) return factor;
  const message = `${quote(heading.text)} is in none of the units ${Object.keys(units).join(', ')}; say how to convert ${purpose} with the option scale`;
  throw new Fault('CSV_COLUMN_UNRESOLVED', message);
}
