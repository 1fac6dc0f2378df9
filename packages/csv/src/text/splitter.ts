import { CR, HASH, LF, QUOTE, SPACE, TAB } from '../cells/ascii.ts';
import type { Lines } from './lines.ts';

/** One row of a file, as text. */
export interface Row {
  /** Trimmed, and none at all for an empty row. A comment's are those after its `#`. */
  readonly cells: string[];
  readonly isComment: boolean;
  /** Whether it is a comment whose `#` could as well begin a name. */
  readonly mayBeName: boolean;
  /** Whether a quote is left open, or is followed by more text. */
  readonly hasStrayQuote: boolean;
  readonly line: number;
  /** Where it begins in the window. */
  readonly offset: number;
}

/** A quote that is open for longer was left so by mistake. */
const MAX_LINES_IN_ROW = 200;

// A spreadsheet's error values begin with # too, and a row with one must not vanish as a comment.
const ERROR_VALUE = /^#(?:N\/A|VALUE!|REF!|NUM!|NULL!|DIV\/0!|NAME\?)/;

/**
 * Splits rows into cells, as RFC 4180 says but for blanks around a quoted cell. It makes one pass,
 * where a library's parser would have to be given the row again for each further line of a cell.
 */
export class Splitter {
  private readonly separator: number;
  /** Within the row that is being taken: the place, and the lines so far. */
  private at = 0;
  private lineCount = 0;

  constructor(
    private readonly lines: Lines,
    readonly delimiter: string,
  ) {
    this.separator = delimiter.charCodeAt(0);
  }

  /** Takes the row at the cursor, or gives `undefined` if the window holds no whole row. */
  take(): Row | undefined {
    const { lines } = this;
    const { bytes, cursor: offset, line } = lines;
    if (offset >= lines.limit) return undefined;
    this.at = offset;
    this.lineCount = 1;
    const isComment = this.enterComment();
    const mayBeName = isComment && bytes[this.at] > SPACE;
    const cells: string[] = [];
    let hasStrayQuote = false;
    do {
      while (bytes[this.at] === SPACE && this.separator !== SPACE) this.at++;
      let quoted: string | undefined;
      if (bytes[this.at] === QUOTE) {
        quoted = this.quotedText(isComment ? 1 : MAX_LINES_IN_ROW);
        if (quoted === undefined) return undefined;
        if (bytes[this.at] === QUOTE) this.at++;
        else hasStrayQuote = true;
      }
      const bare = this.bareText();
      hasStrayQuote ||= quoted !== undefined && bare !== '';
      const cell = quoted === undefined ? bare : (quoted + bare).trim();
      if (cell !== '' || this.separator !== SPACE) cells.push(cell);
    } while (!isLineEnd(bytes[this.at++]));
    lines.cursor = lines.after(this.at - 1);
    lines.line += this.lineCount;
    if (!cells.some(Boolean)) cells.length = 0;
    return { cells, isComment, mayBeName, hasStrayQuote, line, offset };
  }

  /** Steps over the marks that begin a comment, if the row is one. */
  private enterComment(): boolean {
    const { bytes } = this.lines;
    let { at } = this;
    while (bytes[at] === SPACE || bytes[at] === TAB) at++;
    if (bytes[at] !== HASH || ERROR_VALUE.test(bytes.toString('latin1', at, at + 7))) return false;
    while (bytes[at] === HASH) at++;
    this.at = at;
    return true;
  }

  /** Goes to the closing quote, or else to the row's last line end. Undefined if that is yet to be read. */
  private quotedText(mostLines: number): string | undefined {
    const { lines } = this;
    const { bytes } = lines;
    const from = this.at + 1;
    let at = from;
    while (bytes[at] !== QUOTE || bytes[at + 1] === QUOTE) {
      if (!isLineEnd(bytes[at])) {
        at += bytes[at] === QUOTE ? 2 : 1;
        continue;
      }
      const isLast = lines.after(at) >= lines.limit;
      if (this.lineCount === mostLines || (isLast && lines.ended)) break;
      if (isLast) return undefined;
      at = lines.after(at);
      this.lineCount++;
    }
    this.at = at;
    return bytes.toString('utf8', from, at).replaceAll('""', '"');
  }

  /** Goes to the next separator or line end. */
  private bareText(): string {
    const { bytes } = this.lines;
    const { separator, at: from } = this;
    const other = separator === SPACE ? TAB : separator;
    let at = from;
    while (bytes[at] !== separator && bytes[at] !== other && !isLineEnd(bytes[at])) at++;
    this.at = at;
    return at === from ? '' : bytes.toString('utf8', from, at).trim();
  }
}

const isLineEnd = (byte: number): boolean => byte === LF || byte === CR;

/** How many cells a row has, less the empty ones at its end. */
export function filledWidth(cells: readonly string[]): number {
  return cells.findLastIndex(Boolean) + 1;
}
