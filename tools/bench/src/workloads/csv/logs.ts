import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { withFolder } from '../folder.ts';

const FIRST_SECOND = 1_520_531_124;
const ROWS_A_SECOND = 200;
/** Enough that the processor cannot learn the rows by heart. */
const DISTINCT_CELLS = 24_000;

/** How a 200 Hz log is written: a stamp, then numbers. */
export interface Log {
  readonly numbers: number;
  readonly spell: (value: number) => string;
  /** Dates in place of nanoseconds, and a last column of text that is not read. */
  readonly isDated?: boolean;
  readonly quote?: string;
}

/** About 100 bytes a row: a 19-digit stamp and six numbers. */
export const imuLog: Log = { numbers: 6, spell: (value) => value.toFixed(10) };

/** A reading between -9 and 9, of any order of magnitude down to thousandths. */
export function readingAt(index: number): number {
  return 9 * Math.sin(index * index) ** 3;
}

function* logText({ numbers, spell, isDated, quote = '' }: Log, rows: number): Generator<string> {
  const each = (cell: (column: number) => string): string[] =>
    Array.from({ length: numbers }, (_, column) => cell(column));
  const bodies = Array.from({ length: Math.ceil(DISTINCT_CELLS / numbers) }, (_, row) =>
    each((column) => quote + spell(readingAt(row * numbers + column)) + quote).join(),
  );
  yield `${isDated ? 'time' : 'time_ns'},${each((column) => `v${column}`)}${isDated ? ',state' : ''}\n`;
  for (let first = 0; first < rows; first += ROWS_A_SECOND) {
    const second = FIRST_SECOND + first / ROWS_A_SECOND;
    const whole = isDated ? new Date(second * 1000).toISOString().slice(0, -4) : second;
    yield Array.from({ length: Math.min(ROWS_A_SECOND, rows - first) }, (_, row) => {
      const body = bodies[(first + row) % bodies.length];
      if (isDated) return `${whole}${String(row * 5).padStart(3, '0')}Z,${body},tracking\n`;
      return `${quote}${whole}${String(row * 5_000_000 + 17).padStart(9, '0')}${quote},${body}\n`;
    }).join('');
  }
}

/** Lends `use` a file of that many rows. */
export function withLog<T>(log: Log, rows: number, use: (path: string) => Promise<T>): Promise<T> {
  return withFolder(async (folder) => {
    const path = join(folder, 'log.csv');
    await writeFile(path, logText(log, rows));
    return use(path);
  });
}
