import { filledWidth } from '../text/splitter.ts';
import { addTo } from './groups.ts';
import type { Survey } from './survey.ts';

/** What the header says of one column. */
export interface Heading {
  /** As it is written. */
  readonly text: string;
  /** Every folded name that it answers to. */
  readonly names: readonly string[];
  /** The folded unit that it states in brackets. */
  readonly unit: string | undefined;
  /** Folded words that may be a unit: the cell of a second header row, and a name's last word. */
  readonly hints: readonly string[];
}

/** A longer heading is matched by its start: folding is not linear, and a group's is folded for each column. */
const MAX_NAME_LENGTH = 256;

const BRACKETED = /[[(]([^[\]()]*)[\])]$/;

/** A name without its letter case, spaces and punctuation. */
function foldName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** One spelling for `m s^-2`, `m/s^2` and `m/s²`. */
export function foldUnit(unit: string): string {
  return unit
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[ *·.]?s\^?[-−](\d)$/, '/s$1')
    .replace(/\/sec/, '/s')
    .replace(/\/s\/s$/, '/s2')
    .replace(/[\s^]|(?<=\/s)1$/g, '');
}

/** Splitting at spaces parts a unit from its name. */
function rejoinUnits(cells: readonly string[]): string[] {
  return cells.join(' ').match(/\S+(?: [[(][^[\]()]*[\])])?/g) ?? [];
}

/** The last one or two rows above the data that can name its columns. */
function headerRows({ above, width, splitter }: Survey): string[][] {
  const bySpaces = splitter.delimiter === ' ';
  const rows = above.flatMap(({ cells, isComment }) => {
    const names = bySpaces && cells.length > width ? rejoinUnits(cells) : cells;
    // Prose has spaces, so there only an exact fit is a header. Elsewhere a header that is too
    // short is kept, so that the rows are refused: they may have split at decimal commas.
    const least = isComment ? width : Math.min(width, 2);
    return (bySpaces ? names.length === width : names.length >= least) ? [names] : [];
  });
  const [upper, lower] = rows.slice(-2);
  return lower === undefined || upper.length < filledWidth(lower) ? rows.slice(-1) : [upper, lower];
}

function heading(cells: readonly string[], group: string): Heading {
  const parts = cells.map((cell) => cell.slice(0, MAX_NAME_LENGTH).normalize('NFKC'));
  const bare = parts.map((part) => part.replace(BRACKETED, '').trim());
  const unit = parts.map((part) => BRACKETED.exec(part)?.[1]).findLast(Boolean);
  const lastWords = bare.map(
    (name) => /(?:[ _./]|(?<=[a-z])(?=[A-Z]))(\p{L}[a-z]*|\p{Lu}+)$/u.exec(name)?.[1],
  );
  const names = [...parts, ...bare, group + bare.at(-1), group + parts.at(-1)];
  return {
    text: cells.join(' ').trim(),
    names: [...new Set(names)].map(foldName).filter(Boolean),
    unit: unit && foldUnit(unit),
    hints: [...bare.toReversed(), ...lastWords].flatMap((word) => (word ? [foldUnit(word)] : [])),
  };
}

/** A file's headings, one for each column or none at all, and a way to find them by name. */
export class Header {
  readonly headings: readonly Heading[];
  private readonly byText = new Map<string, number[]>();
  private readonly byName = new Map<string, number[]>();

  constructor(survey: Survey) {
    this.headings = headingsOf(survey);
    for (const [column, { text, names }] of this.headings.entries()) {
      addTo(this.byText, text, column);
      for (const name of new Set(names)) addTo(this.byName, name, column);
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

function headingsOf(survey: Survey): Heading[] {
  const rows = headerRows(survey);
  let group = '';
  return (rows.at(-1) ?? []).map((_, index) => {
    // A name in the upper row stands over the columns up to the next one.
    if (rows.length > 1 && rows[0][index])
      group = rows[0][index].slice(0, MAX_NAME_LENGTH).replace(BRACKETED, '');
    return heading(
      rows.map((row) => row[index] ?? ''),
      group,
    );
  });
}
