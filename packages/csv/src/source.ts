import { OK, type Result } from '@hsdk/diagnostics';
import {
  Contract,
  type Emitted,
  type ExecutionContext,
  Operator,
  type OperatorClass,
  type Outcome,
  Output,
  onReady,
  onTimer,
  type PayloadType,
  type Rate,
  type Time,
  t,
} from '@hsdk/graph';
import type { CsvFileOptions, CsvReadOptions, RowOptions } from './read-options.ts';
import { checkReading, RowReader } from './reading/row-reader.ts';
import { check } from './refusal.ts';

/** When a source emits its rows. */
export interface PaceOptions {
  /** Whether a row waits until the clock reaches its stamp (the default), or only for room. */
  readonly pace?: boolean;
  /** The rate of the rows, from which the compiler sizes the queues; `time.rate` unless given. */
  readonly rate?: Rate;
}

/** Options of a {@link csvSource}. */
export interface CsvSourceOptions<P extends PayloadType> extends CsvReadOptions<P>, PaceOptions {}

/** Options of {@link CsvStamps}. */
export interface CsvStampsOptions extends CsvFileOptions, PaceOptions {
  /** Says what is wrong with a row, if anything. `stepNs` is the time since the row before. */
  readonly check?: (value: undefined, stepNs: number) => string | undefined;
}

/** Emits each row of a file, with its stamp as the capture time. It reads one row ahead. */
export class CsvSource<P extends PayloadType> extends Operator {
  /** A sample for each row. */
  readonly out: Output<P>;
  private reader!: RowReader;
  private hasRow = false;
  private rowTime: Time = Number.NaN;

  /** With no `cells`, a row's value is its line number. */
  constructor(
    type: P,
    private readonly cells: P | undefined,
    private readonly options: RowOptions & PaceOptions,
  ) {
    super();
    checkReading(cells, options);
    check.optionalChoice('pace', options.pace, [true, false]);
    this.out = new Output(type, { rate: options.rate ?? options.time?.rate });
  }

  override contract(): Contract {
    return new Contract().trigger(this.options.pace === false ? onReady() : onTimer());
  }

  override async start(ctx: ExecutionContext): Promise<void> {
    this.reader = new RowReader(this.cells, this.options, ctx.log);
    try {
      this.hasRow = await this.reader.nextAfterReading();
      if (this.hasRow) this.schedule(ctx);
    } catch (error) {
      // `stop` is not called after a failed `start`.
      this.reader.close();
      throw error;
    }
  }

  compute(ctx: ExecutionContext): Outcome {
    if (!this.hasRow) return ctx.complete();
    const { reader } = this;
    const value = this.cells === undefined ? reader.line : reader.value;
    const emitted = this.out.emit(value as Emitted<P>, this.rowTime);
    if (!emitted.ok) return emitted;
    return reader.next() ? this.schedule(ctx) : this.readOn(ctx);
  }

  override stop(): void {
    this.reader.close();
  }

  override inputFiles(): readonly string[] {
    return [this.options.path];
  }

  override fractionDone(): number | undefined {
    return this.reader.fractionRead();
  }

  private async readOn(ctx: ExecutionContext): Promise<void> {
    if (await this.reader.nextAfterReading()) this.schedule(ctx);
    else ctx.complete();
  }

  private schedule(ctx: ExecutionContext): Result {
    try {
      this.rowTime = ctx.clock.fromEpochNs(this.reader.stampNs);
    } catch (error) {
      throw this.reader.refuse('CSV_STAMP_INVALID', (error as Error).message);
    }
    if (this.options.pace !== false) ctx.wakeAt(this.rowTime);
    return OK;
  }
}

/** The class of a source that reads each row of a file as a `type`, on its output `out`. */
export function csvSource<P extends PayloadType>(
  type: P,
): OperatorClass<CsvSource<P>, [options: CsvSourceOptions<P>]> {
  return class CsvRows extends CsvSource<P> {
    constructor(options: CsvSourceOptions<P>) {
      super(type, type, options);
    }
  };
}

/** A source for a file whose stamps are all that matters. `out` carries each row's line number. */
export class CsvStamps extends CsvSource<typeof t.u32> {
  constructor(options: CsvStampsOptions) {
    super(t.u32, undefined, options);
  }
}
