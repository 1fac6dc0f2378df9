import type { BuiltOperator } from '@hsdk/compile';
import { type ExecutionContext, Input, Operator, type Outcome, Output } from '@hsdk/graph';
import { Tag } from '../../format/entries.ts';
import type { Recording } from '../../reading/recording.ts';

/** One recorded sample of a source. */
interface Arrival {
  /** Which of the source's outputs emitted it. */
  readonly index: number;
  readonly value: unknown;
  readonly captureTime: number;
  /** What the clock read at that moment. */
  readonly time: number;
}

/** Takes a source's place, with the same ports, and emits each recorded sample when it came. */
export class RecordedSource extends Operator {
  readonly inputs: readonly Input[];
  readonly outputs: readonly Output[];
  private readonly arrivals: Generator<Arrival, void>;
  private arrival: Arrival | undefined;

  /**
   * `recorded` has the id in the file of each of the source's outputs, or -1. It ends at its last
   * sample, or at `openUntil` if that is later.
   */
  constructor(
    source: BuiltOperator,
    private readonly recording: Recording,
    recorded: readonly number[],
    private readonly openUntil: number,
  ) {
    super();
    this.inputs = source.inputs.map(({ member }) => new Input(member.type));
    this.outputs = source.outputs.map(({ member }) => new Output(member.type));
    this.arrivals = arrivalsOf(recording, recorded);
  }

  override inputFiles(): readonly string[] {
    return [this.recording.path];
  }

  override start(ctx: ExecutionContext): void {
    this.advance(ctx);
  }

  compute(ctx: ExecutionContext): Outcome {
    if (this.arrival === undefined) return ctx.complete();
    const { index, value, captureTime } = this.arrival;
    const result = this.outputs[index].emit(value, captureTime);
    this.advance(ctx);
    // An output that refuses when full is one whose source sheds.
    return !result.ok && result.error.code === 'Backpressured' ? undefined : result;
  }

  override stop(): void {
    this.arrivals.return();
  }

  private advance(ctx: ExecutionContext): void {
    const lastTime = this.arrival?.time ?? Number.MIN_SAFE_INTEGER;
    this.arrival = this.arrivals.next().value ?? undefined;
    if (this.arrival) ctx.wakeAt(this.arrival.time);
    else if (this.openUntil > lastTime) ctx.wakeAt(this.openUntil);
    else ctx.complete();
  }
}

/** Each source reads the file for itself, so a quiet one never makes the others' samples pile up. */
function* arrivalsOf(recording: Recording, recorded: readonly number[]): Generator<Arrival, void> {
  if (recorded.every((output) => output < 0)) return;
  for (const entry of recording.chunks()) {
    while (entry.next()) {
      if (entry.tag !== Tag.Sample) continue;
      const index = recorded.indexOf(entry.subject);
      if (index < 0) continue;
      const value = recording.valueAt(entry);
      yield { index, value, captureTime: entry.captureTime, time: entry.f64(8) };
    }
  }
}
