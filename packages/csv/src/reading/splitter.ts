import Papa from 'papaparse';
import type { Lines } from './lines.ts';

/** One row of a file, as text. */
export interface Row {
  /** Trimmed, and none at all for an empty row. A comment's are those after its `#`. */
  readonly cells: string[];
  readonly isComment: boolean;
  /** Whether a quote is left open, or is followed by more text. */
  readonly hasStrayQuote: boolean;
  readonly line: number;
  /** Where it begins in the window. */
  readonly offset: number;
}

/** Bounds the search for a closing quote, which parses the row again for each further line. */
const MAX_LINES_IN_ROW = 200;

// A spreadsheet's error values begin with # too, and a row with one must not vanish as a comment.
const COMMENT = /^\s*#(?!N\/A|VALUE!|REF!|NUM!|NULL!|DIV\/0!|NAME\?)#*/;

/** Splits rows into cells with Papa Parse. */
export class Splitter {
  private readonly parser: Papa.Parser;

  constructor(readonly delimiter: string) {
    this.parser = new Papa.Parser({ delimiter, newline: '\n' });
  }

  /** Takes the row at the cursor, or gives `undefined` if the window holds no whole row. */
  take(lines: Lines): Row | undefined {
    const { cursor: offset, line, limit } = lines;
    let next = offset;
    for (let count = 1; next < limit; count++) {
      const end = lines.endOf(next);
      next = lines.after(end);
      const text = lines.bytes.toString('utf8', offset, end);
      const isComment = COMMENT.test(text);
      const { cells, errors } = this.split(isComment ? text.replace(COMMENT, '') : text);
      const isOpen = !isComment && errors[0]?.code === 'MissingQuotes';
      if (isOpen && count < MAX_LINES_IN_ROW && (next < limit || !lines.ended)) continue;
      lines.cursor = next;
      lines.line += count;
      return { cells, isComment, hasStrayQuote: errors.length > 0, line, offset };
    }
    return undefined;
  }

  private split(text: string): { cells: string[]; errors: Papa.ParseError[] } {
    const bySpaces = this.delimiter === ' ';
    const input = bySpaces ? text.replaceAll('\t', ' ') : text;
    const { data, errors } = this.parser.parse(input, 0, false) as Papa.ParseResult<string[]>;
    const cells = (data[0] ?? []).map((cell) => cell.trim());
    if (bySpaces) return { cells: cells.filter(Boolean), errors };
    return { cells: cells.some(Boolean) ? cells : [], errors };
  }
}

/** How many cells a row has, less the empty ones at its end. */
export function filledWidth(cells: readonly string[]): number {
  return cells.findLastIndex(Boolean) + 1;
}
