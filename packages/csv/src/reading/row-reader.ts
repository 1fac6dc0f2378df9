import { escapeControls, type Logger, type RuntimeError } from '@hsdk/diagnostics';
import type { PayloadType } from '@hsdk/graph';
import { isValue } from '../cells/value.ts';
import { findTable, MONITOR_HEADING, type Table } from '../layout/table.ts';
import { checkColumn, wantedFields } from '../layout/wanted.ts';
import { checkReadOptions, type RowOptions } from '../read-options.ts';
import { type CsvToken, Fault, quote, refusal } from '../refusal.ts';
import { filledWidth, type Row, Rows } from '../text/rows.ts';
import { CellReader } from './cell-reader.ts';

/** How the lines of settings begin, which LabVIEW may repeat before each block of rows. */
const LABVIEW_SETTING = /^[A-Z*][\w*]+$/;
const IF_WHOLE = 'if it is whole, end it with a line break';
const HALF_WRITTEN = `the last line is half written, and was skipped; ${IF_WHOLE}`;
const MAY_BE_CUT = `the last value may be cut short; ${IF_WHOLE}`;
const SKIP_ADVICE = '; to leave such lines out, use the option skipStrayLines';

/** Checks the options against the payload, which needs no file. */
export function checkReading(type: PayloadType | undefined, options: RowOptions): void {
  checkReadOptions(options);
  if (options.time?.column !== undefined) checkColumn(options.time.column, 'time.column');
  wantedFields(type, options.columns);
}

/** Goes through a file's rows, and decides which are read, left out or refused. */
export class RowReader {
  /** Of the row that was read last. The next one overwrites its value. */
  line = 0;
  stampNs = 0n;
  value: unknown;
  private readonly rows: Rows;
  private table!: Table;
  /** `undefined` if the table has no rows. */
  private cells: CellReader | undefined;
  private batch: readonly Row[] = [];
  private index = 0;
  private readonly counts = { read: 0, missing: 0, stray: 0 };
  private firstStray: RuntimeError | undefined;

  /** Opens a file. With no `type`, only the stamps are read. */
  constructor(
    private readonly type: PayloadType | undefined,
    private readonly options: RowOptions,
    private readonly log: Logger,
  ) {
    this.rows = new Rows(options.path, options.encoding);
  }

  /** Reads the next row if its text is at hand. If not, ask {@link nextAfterReading}. */
  next(): boolean {
    const { batch, table, cells } = this;
    while (this.index < batch.length) {
      const row = batch[this.index++];
      this.line = row.line;
      if (row.comment !== undefined) this.checkComment(row);
      else if (cells && row.line >= table.firstLine && this.read(row, cells)) return true;
    }
    return false;
  }

  /** Reads on in the file as far as the next row. Gives false at its end. */
  async nextAfterReading(): Promise<boolean> {
    while (!this.rows.ended) {
      this.batch = await (this.table === undefined ? this.begin() : this.readBatch());
      this.index = 0;
      if (this.next()) return true;
    }
    if (this.counts.read + this.counts.missing > 0) return false;
    if (this.firstStray !== undefined) throw this.firstStray;
    return this.warn(': the file has no rows of data');
  }

  /** An error about the present row. */
  refuse(token: CsvToken, message: string): RuntimeError {
    return refusal(token, `${this.options.path}:${this.line}`, message);
  }

  fractionRead(): number | undefined {
    return this.rows.fractionAt(this.index / (this.batch.length || 1));
  }

  /** Closes the file, and says what was left out. */
  close(): void {
    const { read, missing, stray } = this.counts;
    this.rows.close();
    if (missing > 0) this.warn(`: rows skipped for a missing value: ${missing}`);
    if (stray === 0 || read + missing === 0) return;
    this.warn(`: stray lines skipped: ${stray}; the first was ${this.firstStray?.message}`);
  }

  private async readBatch(): Promise<readonly Row[]> {
    await this.rows.readMore();
    return this.rows.take(this.table.splitter);
  }

  private async begin(): Promise<readonly Row[]> {
    const table = await findTable(this.rows, this.options);
    this.table = table;
    this.line = table.firstLine;
    try {
      if (table.sample.length > 0) this.cells = new CellReader(this.type, table, this.options);
    } catch (error) {
      throw error instanceof Fault ? this.refuse(error.token, error.message) : error;
    }
    return table.body;
  }

  private read(row: Row, cells: CellReader): boolean {
    const { counts } = this;
    if (!row.cells[0] && !row.cells.some(Boolean)) return false;
    const lastCell = row.isEnded ? 'whole' : cells.judgeLastCell(row.cells);
    if (lastCell === 'cut') return this.warn(`:${row.line}: ${HALF_WRITTEN}`);
    try {
      if (!cells.read(row)) {
        counts.missing++;
        return false;
      }
    } catch (error) {
      if (error instanceof Fault) return this.skipOrRefuse(row, error, cells);
      throw error;
    }
    if (lastCell === 'unknown') this.warn(`:${row.line}: ${MAY_BE_CUT}`);
    const { stampNs, value } = cells;
    const problem = this.options.check?.(
      value as never,
      counts.read && Number(stampNs - this.stampNs),
    );
    if (problem !== undefined) throw this.refuse('CSV_ROW_REFUSED', problem);
    counts.read++;
    this.stampNs = stampNs;
    this.value = value;
    return true;
  }

  private skipOrRefuse(
    row: Row,
    { token, message }: Fault,
    { column, minCells }: CellReader,
  ): false {
    const { table, counts } = this;
    const { cells, line } = row;
    // A logger that restarts writes its header again.
    const isHeader = (names: readonly string[]): boolean =>
      names.length === cells.length &&
      names.every((name, i) => name === cells[i] || name === MONITOR_HEADING);
    if (table.header.rows.some(isHeader)) return false;
    if (table.isLabView && LABVIEW_SETTING.test(cells[0])) return false;
    const failsAtEnd = row.hasStrayQuote || cells.length < minCells || column === cells.length - 1;
    if (!row.isEnded && failsAtEnd && counts.read > 0)
      return this.warn(`:${line}: ${HALF_WRITTEN}`);
    const name = table.header.headings[column]?.text;
    const where = column < 0 ? '' : `column ${column + 1}${name ? ` (${quote(name)})` : ''}: `;
    // What is ambiguous needs an option, which leaving the row out would only hide.
    if (token === 'CSV_FORMAT_AMBIGUOUS') throw this.refuse(token, where + message);
    if (!this.options.skipStrayLines) {
      const advice = message.includes(' the option ') ? '' : SKIP_ADVICE;
      throw this.refuse(token, where + message + advice);
    }
    counts.stray++;
    this.firstStray ??= this.refuse(token, where + message);
    return false;
  }

  /** Where rows begin with a name, one such as `#12` cannot be told from a row that was commented out. */
  private checkComment({ comment = '', cells }: Row): void {
    const { sample, width, maxCells } = this.table;
    if (/\s$/.test(comment) || filledWidth(cells) !== (width || maxCells)) return;
    if (!cells.slice(1).some(isValue) || sample.some(([first]) => isValue(first))) return;
    const message = `the row may be data or a comment; put its first cell in quotes, or a blank after the ${comment.at(-1)}`;
    throw this.refuse('CSV_FORMAT_AMBIGUOUS', message);
  }

  /** Warns of the file, or with `:line` in front, of a line. */
  private warn(rest: string): false {
    const text = escapeControls(this.options.path + rest);
    if (this.options.onWarning) this.options.onWarning(text);
    else this.log.warn(text);
    return false;
  }
}
