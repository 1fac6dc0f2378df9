import Papa from 'papaparse';

/** What a sink can write in a cell. `null` and `undefined` leave it empty. */
export type Cell = string | number | bigint | boolean | null | undefined;

/** How stamps are written: as integer nanoseconds, decimal seconds, or dates in UTC. */
export type StampStyle = 'ns' | 's' | 'iso';

// Papa Parse's own pattern misses a formula that has a line break in it, or spaces before it.
const FORMULA = /^(?:\s*[-=+@＝＋－＠]|[\t\r\n])/;

/** A cell as text. Text is quoted, and gets an apostrophe if a spreadsheet would run it. */
export function formatCell(cell: Cell): string {
  if (typeof cell === 'number') return Object.is(cell, -0) ? '-0' : String(cell);
  if (typeof cell === 'bigint' || typeof cell === 'boolean') return String(cell);
  return Papa.unparse([[String(cell ?? '')]], { escapeFormulae: FORMULA, quotes: Boolean(cell) });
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

/** For each style, the name of its column and how it writes a stamp. None loses a digit. */
export const stampStyles: Record<StampStyle, { name: string; format(stampNs: bigint): string }> = {
  ns: { name: 'time_ns', format: String },
  s: { name: 'time_s', format: decimalSeconds },
  iso: { name: 'time', format: isoDate },
};
