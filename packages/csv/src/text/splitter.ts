import Papa from 'papaparse';

/** What Arduino's serial monitor puts before each line. It is read as a cell. */
export const MONITOR_TIME = /^(\d\d:\d\d:\d\d\.\d{3}) -> ?/gm;

/**
 * Splits text into rows of cells with Papa Parse. That neither says which cells were quoted, nor
 * sees a quote after a blank or takes mixed line ends, so the text outside quotes is tidied first.
 */
export class Splitter {
  private readonly parser: Papa.Parser;
  private readonly quotedCell: RegExp;
  private readonly plainLines: RegExp;
  private readonly padding: RegExp;

  /** A delimiter of `' '` stands for any run of spaces and tabs. */
  constructor(readonly delimiter: string) {
    const mark = delimiter === ' ' ? '[ \\t]' : `[\\${delimiter}]`;
    const blank = delimiter === '\t' ? ' ' : '[ \\t]';
    const edge = delimiter === ' ' ? '^|$' : `^|$|${mark}`;
    this.parser = new Papa.Parser({ delimiter });
    this.quotedCell = new RegExp(`((?=")(?<=(?:^|${mark})\\s*)"[^"]*(?:""[^"]*)*"?)`);
    const plainCell = `(?<=^|[\\r\\n]|${mark})"[^"\\s]*"(?=[\\r\\n]|${mark})`;
    this.plainLines = new RegExp(`(?:[^"#%]+|${plainCell}|(?<!^[ \\t]*)[#%])*`, 'my');
    this.padding = new RegExp(`(?<=${edge})${blank}+|(?<!${blank})${blank}+(?=${edge})`, 'gm');
  }

  /** Where the first comment is, or the first quote that holds a blank or a line end, or is astray. */
  plainEnd(text: string, from: number): number {
    if (!['"', '#', '%'].some((mark) => text.includes(mark, from))) return text.length;
    this.plainLines.lastIndex = from;
    this.plainLines.test(text);
    return this.plainLines.lastIndex;
  }

  /** Splits lines that lie before {@link plainEnd}. */
  splitPlain(lines: string): string[][] {
    return this.parser.parse(this.tidy(lines), 0, false).data;
  }

  /** Splits one row with any quotes in it. */
  splitQuoted(row: string): { cells: string[]; error: Papa.ParseError['code'] | undefined } {
    const pieces = row.split(this.quotedCell);
    const quoted = pieces.filter((_, index) => index % 2 === 1);
    // A NUL keeps the place of each quoted cell while the rest is tidied.
    const bare = pieces.map((piece, index) =>
      index % 2 === 1 ? '\0' : piece.replaceAll('\0', '\uFFFD'),
    );
    let next = 0;
    const text = this.tidy(bare.join('')).replace(/\0/g, () => quoted[next++]);
    const { data, errors } = this.parser.parse(text, 0, false) as Papa.ParseResult<string[]>;
    return { cells: data[0] ?? [], error: data.length > 1 ? 'InvalidQuotes' : errors[0]?.code };
  }

  private tidy(text: string): string {
    const { delimiter } = this;
    let tidied = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
    if (!text.includes(' ') && (delimiter === '\t' || !text.includes('\t'))) return tidied;
    if (text.includes(' ->')) tidied = tidied.replace(MONITOR_TIME, `$1${delimiter}`);
    tidied = tidied.replace(this.padding, '');
    return delimiter === ' ' ? tidied.replace(/[ \t]+/g, ' ') : tidied;
  }
}
