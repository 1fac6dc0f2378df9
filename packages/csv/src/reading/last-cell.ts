import type { Layout } from '../layout/layout.ts';

/** Fewer rows may share their number of decimals by chance. */
const FEWEST_ROWS = 4;

/** How much of a number follows its decimal mark. */
const decimalsOf = (cell: string): number => /^[-+]?\d*[.,](\d.*)$/.exec(cell)?.[1].length ?? 0;

/**
 * Whether the last cell of a file that has no last line end was written to its end. A logger that
 * lost its power leaves `9.8` for `9.8123`, and only the rows above can show that.
 */
export function judgeLastCell(
  cells: readonly string[],
  layout: Layout,
): 'whole' | 'cut' | 'unknown' {
  const { sample, stamps, fields } = layout;
  const column = cells.length - 1;
  const cell = cells[column];
  const isStamp = column === stamps.column;
  if (!isStamp && !fields.some((field) => field.column === column)) return 'whole';
  const above = sample.map((row) => row[column] ?? '');
  const lengths = new Set(above.map(({ length }) => length));
  const [decimals, ...others] = new Set(above.map(decimalsOf));
  if (above.length >= FEWEST_ROWS && decimals > 0 && others.length === 0) {
    return decimalsOf(cell) < decimals ? 'cut' : 'whole';
  }
  if (isStamp && lengths.size === 1 && cell.length < above[0].length) return 'cut';
  return cell.length >= Math.max(...lengths) ? 'whole' : 'unknown';
}
