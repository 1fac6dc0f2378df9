import type { RuntimeError, Token } from '@hsdk/diagnostics';
import type { PayloadType } from '@hsdk/graph';
import { checkComment } from '../layout/comments.ts';
import { type Layout, layOut } from '../layout/layout.ts';
import { survey } from '../layout/survey.ts';
import { checkColumn, type WantedField, wantedFields } from '../layout/wanted.ts';
import { type CsvFileOptions, checkReadOptions } from '../read-options.ts';
import { Fault, refusal } from '../refusal.ts';
import { Lines } from '../text/lines.ts';
import type { Splitter } from '../text/splitter.ts';
import { tokens } from '../tokens.ts';
import { PlainRowReader } from './plain/row.ts';
import { RowRecord } from './record.ts';
import { readTextRow } from './text-row.ts';

/** The options of reading, with the payload's type erased. */
export interface RowOptions extends CsvFileOptions {
  readonly columns?: unknown;
  readonly missing?: string;
  readonly check?: (value: never, stepNs: number) => string | undefined;
}

/** Checks the options against the payload, which needs no file, and gives the fields to find. */
export function planReading(type: PayloadType | undefined, options: RowOptions): WantedField[] {
  checkReadOptions(options);
  if (options.time?.column !== undefined) checkColumn(options.time.column, 'time.column');
  return wantedFields(type, options.columns);
}

/** Reads a file's rows one by one into `record`, waiting only to slide its window. */
export class RowReader {
  readonly record: RowRecord;
  /** The line of the row in `record`. */
  line = 0;
  /** How many rows `missing: 'skipRow'` has left out. */
  skipped = 0;
  private readonly splitter: Splitter;
  private readonly namedWidth: number | undefined;
  private readonly layout: Layout | undefined;
  private readonly plain: PlainRowReader | undefined;
  private readonly previous = Float64Array.of(Number.NaN, 0);

  /** Opens a file and finds its layout. With no `type`, only the stamps are read. */
  static async open(type: PayloadType | undefined, options: RowOptions): Promise<RowReader> {
    const wanted = planReading(type, options);
    const lines = await Lines.open(options.path);
    try {
      await lines.begin();
      return new RowReader(lines, options, type, wanted);
    } catch (error) {
      await lines.close();
      if (!(error instanceof Fault)) throw error;
      throw refusal(error.token, `${options.path}:${lines.line}`, error.message);
    }
  }

  private constructor(
    private readonly lines: Lines,
    private readonly options: RowOptions,
    type: PayloadType | undefined,
    wanted: readonly WantedField[],
  ) {
    const found = survey(lines, options);
    const layout = found.data.length > 0 ? layOut(found, wanted, options) : undefined;
    this.record = new RowRecord(type);
    this.splitter = found.splitter;
    this.namedWidth = found.namedWidth;
    this.layout = layout;
    const suits = layout !== undefined && PlainRowReader.suits(layout);
    this.plain = suits ? new PlainRowReader(lines, layout, this.record) : undefined;
  }

  /** Reads the next row if the window holds one. If not, ask {@link nextAfterSliding}. */
  next(): boolean {
    this.line = this.lines.line;
    if (!this.plain?.read() && !this.nextTextRow()) return false;
    this.record.seal();
    if (this.options.check !== undefined) this.check(this.options.check);
    return true;
  }

  /** Reads on in the file as far as the next row. Gives false at its end. */
  async nextAfterSliding(): Promise<boolean> {
    while (!this.lines.ended) {
      await this.lines.slide();
      if (this.next()) return true;
    }
    return false;
  }

  /** An error about the present row. */
  refuse(token: Token, message: string): RuntimeError {
    return refusal(token, `${this.options.path}:${this.line}`, message);
  }

  fractionRead(): number | undefined {
    return this.lines.fractionRead();
  }

  close(): Promise<void> {
    return this.lines.close();
  }

  private nextTextRow(): boolean {
    const { splitter, layout, record } = this;
    if (layout === undefined) return false;
    for (let row = splitter.take(); row !== undefined; row = splitter.take()) {
      checkComment(row, this.namedWidth, this.options.path);
      if (row.isComment || row.cells.length === 0) continue;
      this.line = row.line;
      try {
        if (readTextRow(row, layout, record)) return true;
      } catch (error) {
        throw error instanceof Fault ? this.refuse(error.token, error.message) : error;
      }
      this.skipped++;
    }
    return false;
  }

  private check(check: NonNullable<RowOptions['check']>): void {
    const problem = check(this.record.value as never, this.record.since(this.previous) || 0);
    if (problem !== undefined) throw this.refuse(tokens.CSV_ROW_REFUSED, problem);
    this.previous.set(this.record.stamp);
  }
}
