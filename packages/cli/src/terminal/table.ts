import { escapeControls, formatCount } from '@hsdk/diagnostics';
import { paint, type Style } from './style.ts';

/** Text, a count, or text in a style. Whatever it holds is shown as text. */
export type Cell = string | number | { readonly text: string; readonly style: Style };

/** Rows of cells under their headings. */
export interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** Text whose every character takes one column. */
const narrow = /^[ -~µ]*$/;

function textOf(cell: Cell): string {
  if (typeof cell === 'number') return formatCount(cell);
  return escapeControls(typeof cell === 'string' ? cell : cell.text);
}

/**
 * The lines of a table, to be written to `stream`. A column of numbers is set to the right, and a
 * column with nothing in it is left out.
 */
export function layOutTable(
  stream: NodeJS.WriteStream,
  { headings, rows }: Table,
  widthOf: (text: string) => number,
): string[] {
  const columns = headings.flatMap((heading, index) => {
    const body = rows.map((row) => row[index] ?? '');
    if (body.every((cell) => cell === '')) return [];
    const cells: Cell[] = [{ text: heading, style: 'dim' }, ...body];
    const texts = cells.map(textOf);
    const widths = texts.map((text) => widthOf(text));
    const width = widths.reduce((a, b) => Math.max(a, b));
    const toRight = body.some((cell) => typeof cell === 'number');
    const padded = cells.map((cell, row) => {
      const text = typeof cell === 'object' ? paint(stream, cell.style, texts[row]) : texts[row];
      const gap = ' '.repeat(width - widths[row]);
      return toRight ? gap + text : text + gap;
    });
    return [padded];
  });
  return (columns[0] ?? []).map((_, row) =>
    columns
      .map((column) => column[row])
      .join('  ')
      .trimEnd(),
  );
}

/** The text of each table that has rows, for stdout. */
export async function formatTables(tables: readonly Table[]): Promise<string[]> {
  // The library takes 20 ms to load and microseconds a character, and most tables do not need it.
  const isNarrow = tables.every(({ rows }) => rows.flat().every((it) => narrow.test(textOf(it))));
  const widthOf = isNarrow ? (text: string) => text.length : (await import('string-width')).default;
  return tables.map((it) => layOutTable(process.stdout, it, widthOf).join('\n')).filter(Boolean);
}
