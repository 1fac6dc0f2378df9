import { existsSync, statSync } from 'node:fs';
import {
  Contract,
  type ExecutionContext,
  Input,
  Operator,
  type OperatorClass,
  type Outcome,
  onEach,
  type PayloadType,
  type Received,
} from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/backend';
import { fieldsOf, valueAt } from './cells/fields.ts';
import { badOption, checkChoice } from './refusal.ts';
import { type Draft, draftOf } from './writing/draft.ts';
import { type Cell, formatName, type StampStyle, stampStyles } from './writing/format.ts';
import { RowBytes } from './writing/row-bytes.ts';
import { RowWriter } from './writing/row-writer.ts';

/** Options of a {@link csvSink}. */
export interface CsvSinkOptions<P extends PayloadType> {
  readonly path: string;
  /** Whether to replace a file that exists. It is replaced only at the end of the stream. */
  readonly overwrite?: boolean;
  /** How the first column, of capture times, is written; `'ns'` unless given. */
  readonly time?: StampStyle;
  /** The further columns, each with what it holds. Unless given, one for each field. */
  readonly columns?: Readonly<Record<string, (value: Received<P>) => Cell>>;
}

/** Writes a row for each sample, beginning with its exact capture time. */
export class CsvSink<P extends PayloadType> extends Operator {
  /** So a replay runs it only when asked to. */
  static readonly writesFiles = true;
  readonly in: Input<P>;
  private readonly names: readonly string[];
  private readonly cells: readonly ((value: Received<P>) => Cell)[];
  private readonly rows: RowBytes;
  private writer!: RowWriter;
  private draft: Draft | undefined;
  private isFinished = false;

  constructor(
    type: P,
    private readonly options: CsvSinkOptions<P>,
  ) {
    super();
    checkOptions('a CSV sink', options, ['path', 'overwrite', 'time', 'columns']);
    const { path, columns, time = 'ns' } = options;
    if (typeof path !== 'string' || path === '') throw badOption('path must name a file');
    checkChoice('time', time, Object.keys(stampStyles));
    this.in = new Input(type);
    const fields = columns ? [] : fieldsOf(type);
    const names = columns ? Object.keys(columns) : fields.map(({ name }) => name);
    this.names = [stampStyles[time].name, ...names];
    this.cells = columns
      ? Object.values(columns)
      : fields.map((field) => (value) => valueAt(value, field.path) as Cell);
    if (this.cells.some((cell) => typeof cell !== 'function')) {
      throw badOption("a sink's columns are functions by name, as in { x: (pose) => pose.x }");
    }
    this.rows = new RowBytes(stampStyles[time]);
  }

  override contract(): Contract {
    return new Contract().trigger(onEach(this.in));
  }

  override async start(): Promise<void> {
    if (this.writer !== undefined) {
      // A restart goes on with the rows that this run has written.
      this.writer = await RowWriter.open(this.writer.path, 'a', this.rows);
      return;
    }
    const { path, overwrite } = this.options;
    // A new or empty file is written in place, so that it can be watched and outlives a crash.
    const replaces = overwrite === true && existsSync(path) && statSync(path).size > 0;
    this.draft = replaces ? await draftOf(path) : undefined;
    this.writer = await RowWriter.open(
      this.draft?.path ?? path,
      overwrite === true ? 'w' : 'wx',
      this.rows,
    );
    this.rows.addText(this.names.map(formatName).join(','));
    this.rows.end();
    await this.writer.write();
  }

  compute(ctx: ExecutionContext): Outcome {
    const { data, captureTime } = this.in.selectedSample().unwrap();
    const { rows, cells } = this;
    rows.begin(ctx.clock.toEpochNs(captureTime));
    for (let column = 0; column < cells.length; column++) rows.add(cells[column](data));
    rows.end();
    return this.writer.write();
  }

  override async finish(): Promise<void> {
    this.isFinished = true;
    await this.writer.close();
    await this.draft?.commit();
  }

  override async stop(ctx: ExecutionContext): Promise<void> {
    if (this.isFinished) return;
    await this.writer.close();
    const { path } = this.options;
    if (this.writer.path === path) return;
    ctx.log.warn(
      `stopped before the end of its stream, so ${path} is as yet unchanged; its rows are in ${this.writer.path}`,
    );
  }
}

/** The class of a sink that writes each sample on its input `in` as a row of a file. */
export function csvSink<P extends PayloadType>(
  type: P,
): OperatorClass<CsvSink<P>, [options: CsvSinkOptions<P>]> {
  return class CsvRowSink extends CsvSink<P> {
    constructor(options: CsvSinkOptions<P>) {
      super(type, options);
    }
  };
}
