import { createReadStream, type ReadStream, statSync } from 'node:fs';
import { refusal } from '../refusal.ts';
import { type Piece, textOf } from './decode.ts';
import type { Splitter } from './splitter.ts';

/** One row of a file: a line, or several that a quoted cell joins. */
export interface Row {
  /** A comment's cells are those after its mark. */
  readonly cells: string[];
  /** What begins the comment, if the row is one: `#` or `%`, with any blank after it. */
  readonly comment: string | undefined;
  /** Whether a quote is left open, or is followed by more text. */
  readonly hasStrayQuote: boolean;
  /** False for a last line with no line end, which may have been cut short. */
  readonly isEnded: boolean;
  readonly line: number;
}

/** The longest row, in characters. */
export const MAX_ROW = 2 ** 20;

// A spreadsheet's error values begin with # too, and a row with one must not vanish as a comment.
export const COMMENT = /^\s*(?!#(?:N\/A|VALUE!|REF!|NUM!|NULL!|DIV\/0!|NAME\?))[#%]+\s?/;

/** How many cells a row has, less the empty ones at its end. */
export function filledWidth(cells: readonly string[]): number {
  return cells.findLastIndex(Boolean) + 1;
}

/** A file's rows. It holds only the text that has been read and not yet taken. */
export class Rows {
  text = '';
  /** Whether `text` reaches to the end of the file. */
  ended = false;
  /** Whether the file has so far had a NUL, or bytes that its encoding cannot decode. */
  hasUnreadableBytes = false;
  private at = 0;
  private line = 1;
  private takenBytes = [0, 0];
  private readonly file: ReadStream;
  private readonly pieces: AsyncGenerator<Piece>;

  constructor(
    private readonly path: string,
    encoding: string | undefined,
  ) {
    // A failure is thrown by the next read.
    this.file = createReadStream(path).on('error', () => {});
    this.pieces = textOf(this.file, encoding);
  }

  /** Drops the rows that were taken, and reads on until what is left has more than doubled. */
  async readMore(): Promise<void> {
    this.text = this.text.slice(this.at);
    this.at = 0;
    for (const wanted = 2 * this.text.length; this.text.length <= wanted && !this.ended; ) {
      const { value, done = false } = await this.pieces.next();
      this.text += value?.text ?? '';
      this.hasUnreadableBytes ||= value?.hasUnreadableBytes ?? false;
      this.ended = done;
    }
  }

  /** How far into the file a `share` of the last rows taken reaches, if the file has a size. */
  fractionAt(share: number): number | undefined {
    const [from, to] = this.takenBytes;
    const size = statSync(this.path, { throwIfNoEntry: false })?.size;
    return size ? (from + share * (to - from)) / size : undefined;
  }

  close(): void {
    this.file.destroy();
  }

  /** Takes all the whole rows that have been read. */
  take(splitter: Splitter): Row[] {
    this.takenBytes = [this.takenBytes[1], this.file.bytesRead - this.file.readableLength];
    const rows: Row[] = [];
    do this.takePlain(splitter, rows);
    while (this.takeOne(splitter, rows));
    return rows;
  }

  /** Takes, in one call, the lines before the first that has a comment's mark, or quotes that need care. */
  private takePlain(splitter: Splitter, rows: Row[]): void {
    const { text, at } = this;
    const plain = text.slice(at, Math.min(splitter.plainEnd(text, at), at + MAX_ROW));
    const length = plain.lastIndexOf('\n') + 1 || plain.slice(0, -1).lastIndexOf('\r') + 1;
    if (length === 0) return;
    this.at += length;
    for (const cells of splitter.splitPlain(plain.slice(0, length)).slice(0, -1)) {
      const line = this.line++;
      rows.push({ cells, comment: undefined, hasStrayQuote: false, isEnded: true, line });
    }
  }

  private takeOne(splitter: Splitter, rows: Row[]): boolean {
    const { text, at, line } = this;
    let end = at < text.length ? this.lineEnd(at) : undefined;
    if (end === undefined) return false;
    const comment = COMMENT.exec(text.slice(at, end))?.[0];
    const body = text.slice(at + (comment?.length ?? 0), end);
    let split = splitter.splitQuoted(body);
    if (split.error === 'MissingQuotes' && comment === undefined) {
      const rest = this.restOfQuote(end);
      if (rest === undefined) return false;
      const whole = splitter.splitQuoted(body + rest);
      // A quote that nothing closes spoils its own line, and no other.
      if (whole.error === undefined) {
        split = whole;
        end += rest.length;
        this.line += rest.split(/\r\n?|\n/).length - 1;
      }
    }
    this.at = this.nextLine(end);
    this.line++;
    const hasStrayQuote = split.error !== undefined;
    rows.push({ cells: split.cells, comment, hasStrayQuote, isEnded: end < text.length, line });
    return true;
  }

  /** Where a line ends, if that has been read. A CR at the very end may be half of a CRLF. */
  private lineEnd(from: number): number | undefined {
    const { text } = this;
    const feed = text.indexOf('\n', from);
    const upToFeed = text.slice(from, feed < 0 ? undefined : feed);
    const carriageReturn = upToFeed.indexOf('\r');
    const end = from + (carriageReturn < 0 ? upToFeed.length : carriageReturn);
    if (end - from > MAX_ROW) {
      const place = `${this.path}:${this.line}`;
      throw refusal('CSV_ROW_MALFORMED', place, 'the row is over 1 MiB long');
    }
    return this.ended || end < text.length - 1 ? end : undefined;
  }

  private nextLine(end: number): number {
    return end + (this.text[end] === '\r' && this.text[end + 1] === '\n' ? 2 : 1);
  }

  /** The further lines of a row, up to the first with an odd number of quotes, if they have been read. */
  private restOfQuote(from: number): string | undefined {
    const { text } = this;
    for (let start = from; start < text.length && start - this.at <= MAX_ROW; ) {
      const end = this.lineEnd(this.nextLine(start));
      if (end === undefined) return undefined;
      if (text.slice(start, end).split('"').length % 2 === 0) return text.slice(from, end);
      start = Math.max(end, start + 1);
    }
    return '';
  }
}
