import { escapeControls } from '@hsdk/diagnostics';
import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';
import { formatCount } from './quantities.ts';
import { paint, type Style } from './style.ts';

/** Text, a count, or text in a style. Whatever it holds is shown as text. */
export type Cell = string | number | { readonly text: string; readonly style: Style };

function textOf(cell: Cell): string {
  if (typeof cell === 'number') return formatCount(cell);
  return escapeControls(typeof cell === 'string' ? cell : cell.text);
}

/**
 * The lines of a table, to be written to `stream`. A column of numbers is set to the right, and a
 * column with nothing in it is left out. Lines are cut at `maxWidth`.
 */
export function formatTable(
  stream: NodeJS.WriteStream,
  headings: readonly string[],
  rows: readonly (readonly Cell[])[],
  maxWidth = Number.POSITIVE_INFINITY,
): string[] {
  const columns = headings.flatMap((heading, index) => {
    const body = rows.map((row) => row[index] ?? '');
    if (body.every((cell) => cell === '')) return [];
    const cells: Cell[] = [{ text: heading, style: 'dim' }, ...body];
    const texts = cells.map(textOf);
    const widths = texts.map((text) => stringWidth(text));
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
    cliTruncate(
      columns
        .map((column) => column[row])
        .join('  ')
        .trimEnd(),
      maxWidth,
    ),
  );
}
