import { timeUnitNamed } from '../cells/stamp.ts';

/** What the header says of one column. */
export interface Heading {
  /** As it is written. */
  readonly text: string;
  /** Every folded name that it answers to. */
  readonly names: readonly string[];
  /** The unit that it states in brackets or in a row of units, in lower case. */
  readonly unit: string | undefined;
  /** Its words in lower case: `gyro`, `x` and `dps` for `gyroX_dps`. */
  readonly words: readonly string[];
}

/** A longer heading is matched by its start, since folding is not linear. */
const MAX_NAME_LENGTH = 256;

/** A unit in brackets. `[0]` and `(x)` are part of the name. */
const UNIT = /[[(](?!(?:\d+|[xyz])[\])])([^[\]()]*)[\])]$/i;

/** The usual names of a column of stamps, folded. `X_Value` is LabVIEW's. */
export const TIME_NAME =
  /^(?:(?:date)?time|(?:time)?stamp|xvalue)(?:[mnuμ]?s(?:ecs?)?|(?:milli|micro|nano)s|(?:milli|micro|nano)?seconds?|utc)?$/;

/** A name without its letter case, spaces and punctuation. */
function foldName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Whether a cell is the heading of a column of stamps. */
export function namesTime(cell: string): boolean {
  return cell.length < 40 && TIME_NAME.test(foldName(cell.trim().replace(UNIT, '')));
}

function heading(cells: readonly string[], group: string, hasUnitRow: boolean): Heading {
  const parts = cells.map((cell) => cell.slice(0, MAX_NAME_LENGTH).normalize('NFKC').trim());
  const bare = parts.map((part) => part.replace(UNIT, '').trim());
  const bracketed = parts.map((part) => UNIT.exec(part)?.[1]).findLast(Boolean);
  const unit = bracketed ?? (hasUnitRow ? parts[1] : '');
  const names = [...parts, ...bare, group + bare.at(-1), group + parts.at(-1)];
  const spaced = bare.join(' ').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return {
    text: cells.join(' ').trim(),
    names: [...new Set([...new Set(names)].map(foldName))].filter(Boolean),
    unit: unit.trim().toLowerCase() || undefined,
    words: spaced.toLowerCase().match(/[\p{L}\p{N}°]+/gu) ?? [],
  };
}

/** A file's headings, one for each column or none at all, and a way to find them by name. */
export class Header {
  readonly headings: readonly Heading[];
  private readonly byText = new Map<string, number[]>();
  private readonly byName = new Map<string, number[]>();

  /** From no, one or two rows. Of two, the upper names groups, or the lower gives units. */
  constructor(readonly rows: readonly (readonly string[])[]) {
    const [upper, lower] = rows;
    const hasUnitRow =
      lower?.some(
        (cell, i) =>
          namesTime(upper[i] ?? '') && timeUnitNamed(cell.normalize('NFKC').toLowerCase()),
      ) ?? false;
    let group = '';
    this.headings = (rows.at(-1) ?? []).map((_, column) => {
      // A name in the upper row stands over the columns up to the next one.
      if (lower && upper[column]) group = upper[column].slice(0, MAX_NAME_LENGTH).replace(UNIT, '');
      const cells = rows.map((row) => row[column] ?? '');
      return heading(cells, group, hasUnitRow);
    });
    const add = (index: Map<string, number[]>, key: string, column: number): void => {
      if (!index.get(key)?.push(column)) index.set(key, [column]);
    };
    for (const [column, { text, names }] of this.headings.entries()) {
      add(this.byText, text, column);
      for (const name of names) add(this.byName, name, column);
    }
  }

  /** The columns that are written exactly so, or else those that answer to the name. */
  columnsNamed(name: string | RegExp): number[] {
    if (typeof name === 'string') {
      return this.byText.get(name) ?? this.byName.get(foldName(name)) ?? [];
    }
    return this.headings.flatMap(({ names }, column) =>
      names.some((it) => it.search(name) >= 0) ? [column] : [],
    );
  }
}
