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
import { check, WRITE_TOKENS } from './refusal.ts';
import {
  type Cell,
  formatCell,
  formatName,
  type StampSpelling,
  type StampStyle,
  stampStyles,
} from './writing/format.ts';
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

/** A column that is named like that of the stamps gets `value.` in front, which a source expects. */
function headerOf(stampName: string, names: readonly string[]): string[] {
  const header = [stampName, ...names.map((name) => (name === stampName ? `value.${name}` : name))];
  const repeated = header.toSorted().find((name, index, all) => name === all[index + 1]);
  if (repeated === undefined) return header;
  throw check.error(
    `two columns would be named ${repeated}; name them apart with the option columns`,
  );
}

/** Writes a row for each sample, beginning with its exact capture time. */
export class CsvSink<P extends PayloadType> extends Operator {
  /** So a replay runs it only when asked to. */
  static readonly writesFiles = true;
  /** The samples to write. */
  readonly in: Input<P>;
  private readonly names: readonly string[];
  private readonly cells: readonly ((value: Received<P>) => Cell)[];
  private readonly stamps: StampSpelling;
  private file!: OutputFile;
  private writer!: RowWriter;

  constructor(
    type: P,
    private readonly options: CsvSinkOptions<P>,
  ) {
    super();
    checkOptions('a CSV sink', options, ['path', 'overwrite', 'time', 'columns']);
    const { path, columns, time = 'ns' } = options;
    if (typeof path !== 'string' || path === '') throw check.error('path must name a file');
    check.optionalChoice('time', time, Object.keys(stampStyles));
    this.in = new Input(type);
    const fields = columns ? [] : fieldsOf(type);
    const names = columns ? Object.keys(columns) : fields.map(({ name }) => name);
    this.stamps = stampStyles[time];
    this.names = headerOf(this.stamps.name, names);
    this.cells = columns ? Object.values(columns) : fields.map(cellOf);
    if (this.cells.some((cell) => typeof cell !== 'function')) {
      throw check.error("a sink's columns are functions by name, as in { x: (pose) => pose.x }");
    }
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
    this.writer = new RowWriter(this.file);
    return this.writer.write(this.names.map(formatName).join(','));
  }

  compute(ctx: ExecutionContext): Outcome {
    const { data, captureTime } = this.in.selectedSample().unwrap();
    let line = this.stamps.format(ctx.clock.toEpochNs(captureTime));
    for (const cell of this.cells) line += `,${formatCell(cell(data))}`;
    return this.writer.write(line);
  }

  override async finish(ctx: ExecutionContext): Promise<void> {
    await this.writer.flush();
    if (!ctx.cutShort) await this.file.commit();
  }

  private async close(ctx: ExecutionContext): Promise<void> {
    if (this.file === undefined) return;
    try {
      if (!this.writer.isReported) await this.writer.flush();
    } finally {
      // A header alone would only be in the way of the next run.
      if (this.writer.lines === 1) this.file.discard();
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
