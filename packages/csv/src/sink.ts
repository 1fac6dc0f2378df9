import { type OutputFile, openOutput } from '@hsdk/files';
import {
  Contract,
  type ExecutionContext,
  Input,
  Operator,
  type OperatorClass,
  type OperatorSpec,
  type Outcome,
  onEach,
  type PayloadType,
  type Received,
} from '@hsdk/graph';
import { checkOptions, numberToJson } from '@hsdk/graph/add-on';
import { type Field, fieldsOf, valueAt } from './cells/fields.ts';
import { badOption, checkChoice, WRITE_TOKENS } from './refusal.ts';
import { type Cell, formatName, type StampStyle, stampStyles } from './writing/format.ts';
import { RowBytes } from './writing/row-bytes.ts';
import { RowWriter } from './writing/row-writer.ts';

/** Options of a {@link csvSink}. */
export interface CsvSinkOptions<P extends PayloadType> {
  /** The file to write. */
  readonly path: string;
  /** Whether to replace a file that exists. It is replaced only if the stream comes to its end. */
  readonly overwrite?: boolean;
  /** How the first column, of capture times, is written; `'ns'` unless given. */
  readonly time?: StampStyle;
  /** The further columns, each with what it holds. Unless given, one for each field. */
  readonly columns?: Readonly<Record<string, (value: Received<P>) => Cell>>;
}

function cellOf({ type, path }: Field): (value: unknown) => Cell {
  if (type.kind === 'list') return (value) => JSON.stringify(valueAt(value, path), numberToJson);
  return (value) => valueAt(value, path) as Cell;
}

/** Writes a row for each sample, beginning with its exact capture time. */
export class CsvSink<P extends PayloadType> extends Operator {
  /** So a replay runs it only when asked to. */
  static readonly writesFiles = true;
  /** The samples to write. */
  readonly in: Input<P>;
  private readonly names: readonly string[];
  private readonly cells: readonly ((value: Received<P>) => Cell)[];
  private readonly rows: RowBytes;
  private file!: OutputFile;
  private writer!: RowWriter;
  private headerBytes = 0;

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
    this.cells = columns ? Object.values(columns) : fields.map(cellOf);
    if (this.cells.some((cell) => typeof cell !== 'function')) {
      throw badOption("a sink's columns are functions by name, as in { x: (pose) => pose.x }");
    }
    this.rows = new RowBytes(stampStyles[time]);
  }

  override setup(spec: OperatorSpec): void {
    spec.on('dispose', (ctx) => this.close(ctx));
  }

  override contract(): Contract {
    return new Contract().trigger(onEach(this.in));
  }

  override start(ctx: ExecutionContext): Outcome {
    // The file stays open through a restart.
    if (this.file !== undefined) return;
    const { path, overwrite } = this.options;
    this.file = openOutput(path, {
      overwrite: overwrite === true,
      inputs: ctx.inputFiles,
      tokens: WRITE_TOKENS,
      isStopping: () => ctx.stopping,
    });
    this.writer = new RowWriter(this.file, this.rows);
    this.rows.addText(this.names.map(formatName).join(','));
    this.rows.end();
    this.headerBytes = this.rows.length;
    return this.writer.write();
  }

  compute(ctx: ExecutionContext): Outcome {
    const { data, captureTime } = this.in.selectedSample().unwrap();
    const { rows, cells } = this;
    rows.begin(ctx.clock.toEpochNs(captureTime));
    for (let column = 0; column < cells.length; column++) rows.add(cells[column](data));
    rows.end();
    return this.writer.write();
  }

  override async finish(ctx: ExecutionContext): Promise<void> {
    await this.writer.end();
    if (!ctx.cutShort) await this.file.commit();
  }

  private async close(ctx: ExecutionContext): Promise<void> {
    if (this.file === undefined) return;
    try {
      await this.writer.end();
    } finally {
      // A header alone would only be in the way of the next run.
      if (this.writer.size === this.headerBytes) this.file.discard();
      const notice = this.file.keep();
      if (notice !== undefined) ctx.log.warn(notice);
    }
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
