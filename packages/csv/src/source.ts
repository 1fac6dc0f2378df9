import { OK, type Result } from '@hsdk/diagnostics';
import {
  type Clock,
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
import type { CsvFileOptions, CsvReadOptions } from './read-options.ts';
import { planReading, type RowOptions, RowReader } from './reading/row-reader.ts';
import { checkChoice } from './refusal.ts';
import { tokens } from './tokens.ts';

/** When a source emits its rows. */
export interface PaceOptions {
  /** Whether a row waits until the clock reaches its stamp (the default), or only for room. */
  readonly pace?: boolean;
  /** The rate of the rows, from which the compiler sizes the queues downstream. */
  readonly rate?: Rate;
}

/** Options of a {@link csvSource}. */
export interface CsvSourceOptions<P extends PayloadType> extends CsvReadOptions<P>, PaceOptions {}

/** Options of {@link CsvStamps}. */
export interface CsvStampsOptions extends CsvFileOptions, PaceOptions {
  /** Says what is wrong with a row, if anything. `stepNs` is the time since the row before. */
  readonly check?: (value: undefined, stepNs: number) => string | undefined;
}

/** Converting through the clock takes bigints, so nearer stamps are added to a converted one. */
const MAX_NS_FROM_ANCHOR = 3600e9;

/** Emits each row of a file, with its stamp as the capture time. It reads one row ahead. */
export class CsvSource<P extends PayloadType> extends Operator {
  /** A sample for each row. */
  readonly out: Output<P>;
  private reader!: RowReader;
  private hasRow = false;
  private readonly anchor = Float64Array.of(Number.NaN, 0);
  private anchorTime: Time = Number.NaN;
  private rowTime: Time = Number.NaN;

  /** With no `cells`, a row's value is its line number. */
  constructor(
    type: P,
    private readonly cells: P | undefined,
    private readonly options: RowOptions & PaceOptions,
  ) {
    super();
    planReading(cells, options);
    checkChoice('pace', options.pace, [true, false]);
    this.out = new Output(type, { rate: options.rate });
  }

  override contract(): Contract {
    return new Contract().trigger(this.options.pace === false ? onReady() : onTimer());
  }

  override async start(ctx: ExecutionContext): Promise<void> {
    this.reader = await RowReader.open(this.cells, this.options);
    try {
      this.hasRow = this.reader.next() || (await this.reader.nextAfterSliding());
      if (this.hasRow) this.schedule(ctx);
      else ctx.log.warn(`${this.options.path} has no rows of data`);
    } catch (error) {
      // `stop` is not called after a failed `start`.
      await this.reader.close();
      throw error;
    }
  }

  compute(ctx: ExecutionContext): Outcome {
    if (!this.hasRow) return ctx.complete();
    const { reader } = this;
    const value = this.cells === undefined ? reader.line : reader.record.value;
    const emitted = this.out.emit(value as Emitted<P>, this.rowTime);
    if (!emitted.ok) return emitted;
    return reader.next() ? this.schedule(ctx) : this.readOn(ctx);
  }

  override async stop(ctx: ExecutionContext): Promise<void> {
    const { skipped } = this.reader;
    if (skipped > 0)
      ctx.log.warn(`${this.options.path}: rows skipped for a missing value: ${skipped}`);
    await this.reader.close();
  }

  override inputFiles(): readonly string[] {
    return [this.options.path];
  }

  override fractionDone(): number | undefined {
    return this.reader.fractionRead();
  }

  private async readOn(ctx: ExecutionContext): Promise<void> {
    if (await this.reader.nextAfterSliding()) this.schedule(ctx);
    else ctx.complete();
  }

  private schedule(ctx: ExecutionContext): Result {
    const sinceAnchor = this.reader.record.since(this.anchor);
    if (Math.abs(sinceAnchor) < MAX_NS_FROM_ANCHOR) this.rowTime = this.anchorTime + sinceAnchor;
    else this.moveAnchor(ctx.clock);
    if (this.options.pace !== false) ctx.wakeAt(this.rowTime);
    return OK;
  }

  private moveAnchor(clock: Clock): void {
    const { record } = this.reader;
    try {
      this.anchorTime = this.rowTime = clock.fromEpochNs(record.stampNs);
    } catch (error) {
      throw this.reader.refuse(tokens.CSV_STAMP_INVALID, (error as Error).message);
    }
    this.anchor.set(record.stamp);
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
