import { escapeControls, type Logger, type RuntimeError } from '@hsdk/diagnostics';
import type { PayloadType } from '@hsdk/graph';
import { isValue } from '../cells/value.ts';
import { layOut } from '../layout/layout.ts';
import { findTable, MONITOR_HEADING, type Table } from '../layout/table.ts';
import { checkColumn, type WantedField, wantedFields } from '../layout/wanted.ts';
import { checkReadOptions, type RowOptions } from '../read-options.ts';
import { type CsvToken, Fault, refusal } from '../refusal.ts';
import { filledWidth, type Row, Rows } from '../text/rows.ts';
import { CellReader } from './cell-reader.ts';
import { judgeLastCell } from './last-cell.ts';

/** How the lines of settings begin, which LabVIEW may repeat before each block of rows. */
const LABVIEW_SETTING = /^[A-Z*][\w*]+$/;
const IF_WHOLE = 'if it is whole, end it with a line break';

/** Checks the options against the payload, which needs no file, and gives the fields to find. */
export function planReading(type: PayloadType | undefined, options: RowOptions): WantedField[] {
  checkReadOptions(options);
  if (options.time?.column !== undefined) checkColumn(options.time.column, 'time.column');
  return wantedFields(type, options.columns);
}

/** Goes through a file's rows, and decides which are read, left out or refused. */
export class RowReader {
  /** Of the row that was read last. The next one overwrites its value. */
  line = 0;
  stampNs = 0n;
  value: unknown;
  private batch: readonly Row[];
  private index = 0;
  private rowCount = 0;
  private missingCount = 0;
  private strayCount = 0;
  private firstStray: { token: CsvToken; line: number; message: string } | undefined;

  private constructor(
    private readonly rows: Rows,
    private readonly table: Table,
    /** `undefined` if the table has no rows. */
    private readonly cells: CellReader | undefined,
    private readonly options: RowOptions,
    private readonly log: Logger,
  ) {
    this.batch = table.taken;
  }

  /** Opens a file and finds its layout. With no `type`, only the stamps are read. */
  static async open(
    type: PayloadType | undefined,
    options: RowOptions,
    log: Logger,
  ): Promise<RowReader> {
    const wanted = planReading(type, options);
    const rows = new Rows(options.path, options.encoding);
    let table: Table | undefined;
    try {
      table = await findTable(rows, options);
      const cells = table.data[0] && new CellReader(type, layOut(table, wanted, options), options);
      return new RowReader(rows, table, cells, options, log);
    } catch (error) {
      rows.close();
      if (!(error instanceof Fault)) throw error;
      throw refusal(error.token, `${options.path}:${table?.data[0].line}`, error.message);
    }
  }

  /** Reads the next row if its text is at hand. If not, ask {@link nextAfterReading}. */
  next(): boolean {
    const { batch, table, cells } = this;
    while (this.index < batch.length) {
      const row = batch[this.index++];
      if (row.comment !== undefined) this.checkComment(row);
      else if (cells && row.line >= table.data[0].line && this.read(row, cells)) return true;
    }
    return false;
  }

  /** Reads on in the file as far as the next row. Gives false at its end. */
  async nextAfterReading(): Promise<boolean> {
    while (!this.rows.ended) {
      await this.rows.readMore();
      this.batch = this.rows.take(this.table.splitter);
      this.index = 0;
      if (this.next()) return true;
    }
    if (this.rowCount + this.missingCount > 0) return false;
    if (this.firstStray !== undefined) {
      const { token, line, message } = this.firstStray;
      throw refusal(token, `${this.options.path}:${line}`, message);
    }
    this.warn(this.options.path, 'the file has no rows of data');
    return false;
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
    const { missingCount, strayCount, firstStray, options } = this;
    this.rows.close();
    if (missingCount > 0)
      this.warn(options.path, `rows skipped for a missing value: ${missingCount}`);
    if (firstStray === undefined || this.rowCount === 0) return;
    const first = `${firstStray.line}: ${firstStray.message}`;
    this.warn(options.path, `stray lines skipped: ${strayCount}; the first is line ${first}`);
  }

  private read(row: Row, cells: CellReader): boolean {
    if (!row.cells[0] && !row.cells.some(Boolean)) return false;
    this.line = row.line;
    const lastCell = row.isEnded ? 'whole' : judgeLastCell(row.cells, cells.layout);
    if (lastCell === 'cut') return this.skipLastLine();
    try {
      if (!cells.read(row)) {
        this.missingCount++;
        return false;
      }
    } catch (error) {
      if (error instanceof Fault) return this.skipOrRefuse(row, error, cells);
      throw error;
    }
    if (lastCell === 'unknown') this.warnOfLine(`the last value may be cut short; ${IF_WHOLE}`);
    const { check } = this.options;
    const { stampNs, result } = cells;
    const problem = check?.(result.value as never, this.rowCount && Number(stampNs - this.stampNs));
    if (problem !== undefined) throw this.refuse('CSV_ROW_REFUSED', problem);
    this.rowCount++;
    this.stampNs = stampNs;
    this.value = result.value;
    return true;
  }

  private skipOrRefuse(row: Row, fault: Fault, cells: CellReader): false {
    if (this.repeatsHeader(row.cells)) return false;
    const isShort = row.hasStrayQuote || row.cells.length < cells.layout.minCells;
    const failsAtEnd = isShort || cells.column === row.cells.length - 1;
    if (!row.isEnded && failsAtEnd && this.rowCount > 0) return this.skipLastLine();
    const message = cells.explain(fault);
    // This needs an option, which leaving the row out would only hide.
    if (fault.token === 'CSV_FORMAT_AMBIGUOUS') throw this.refuse(fault.token, message);
    if (!this.options.skipStrayLines) {
      const advice = '; to leave such lines out, use the option skipStrayLines';
      const mayBeStray = this.table.data.length > 1 && !message.includes(' the option ');
      throw this.refuse(fault.token, mayBeStray ? message + advice : message);
    }
    this.strayCount++;
    this.firstStray ??= { token: fault.token, line: row.line, message };
    return false;
  }

  /** A logger that restarts writes its header again. */
  private repeatsHeader(cells: readonly string[]): boolean {
    const { header, isLabView } = this.table;
    const isSame = (names: readonly string[]): boolean =>
      names.length === cells.length &&
      names.every((name, i) => name === cells[i] || name === MONITOR_HEADING);
    return header.some(isSame) || (isLabView && LABVIEW_SETTING.test(cells[0]));
  }

  /** Where rows begin with a name, one such as `#12` cannot be told from a row that was commented out. */
  private checkComment({ comment = '', cells, line }: Row): void {
    const { data, header, width, bodyLine } = this.table;
    const isRowWide = filledWidth(cells) === (width || header.at(-1)?.length);
    if (line < bodyLine || /\s$/.test(comment) || !isRowWide) return;
    if (!cells.slice(1).some(isValue) || data.some((row) => isValue(row.cells[0]))) return;
    this.line = line;
    const message = `the row may be data or a comment; put its first cell in quotes, or a blank after the ${comment.at(-1)}`;
    throw this.refuse('CSV_FORMAT_AMBIGUOUS', message);
  }

  private skipLastLine(): false {
    this.warnOfLine(`the last line is half written, and was skipped; ${IF_WHOLE}`);
    return false;
  }

  private warnOfLine(message: string): void {
    this.warn(`${this.options.path}:${this.line}`, message);
  }

  private warn(place: string, message: string): void {
    const text = escapeControls(`${place}: ${message}`);
    if (this.options.onWarning) this.options.onWarning(text);
    else this.log.warn(text);
  }
}
