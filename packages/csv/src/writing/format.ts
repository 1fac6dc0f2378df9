import { throwIfFailure } from '@hsdk/diagnostics';
import { guardText } from '../cells/text.ts';

/** What a sink can write in a cell. `null` and `undefined` leave it empty. */
export type Cell = string | number | bigint | boolean | null | undefined;

/** How stamps are written: as integer nanoseconds, decimal seconds, or dates in UTC. */
export type StampStyle = 'ns' | 's' | 'iso';

/** A cell as text. Text is quoted, and gets an apostrophe if a spreadsheet would run it. */
export function formatCell(cell: Cell): string {
  if (typeof cell === 'number') return Object.is(cell, -0) ? '-0' : String(cell);
  if (typeof cell === 'bigint' || typeof cell === 'boolean') return String(cell);
  const text = String(throwIfFailure(cell) ?? '');
  return text && `"${guardText(text).replaceAll('"', '""')}"`;
}

/** A column's name as text, quoted only if it has to be. */
export function formatName(name: string): string {
  return /^\w[\w.]*$/.test(name) ? name : formatCell(name);
}

const SECOND = 1_000_000_000n;
const nineDigits = (nanos: bigint): string => String(nanos).padStart(9, '0');

function decimalSeconds(stampNs: bigint): string {
  if (stampNs < 0n) return `-${decimalSeconds(-stampNs)}`;
  return `${stampNs / SECOND}.${nineDigits(stampNs % SECOND)}`;
}

function isoDate(stampNs: bigint): string {
  const nanos = ((stampNs % SECOND) + SECOND) % SECOND;
  const date = new Date(Number((stampNs - nanos) / 1_000_000n));
  return `${date.toISOString().slice(0, -4)}${nineDigits(nanos)}Z`;
}

/** How a style writes its column. */
export interface StampSpelling {
  readonly name: string;
  format(stampNs: bigint): string;
}

/** No style loses a digit. */
export const stampStyles: Record<StampStyle, StampSpelling> = {
  ns: { name: 'time_ns', format: String },
  s: { name: 'time_s', format: decimalSeconds },
  iso: { name: 'time', format: isoDate },
};
