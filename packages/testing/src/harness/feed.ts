import { RuntimeError } from '@hsdk/diagnostics';
import {
  Contract,
  type Duration,
  type ExecutionContext,
  Input,
  isTensorType,
  Operator,
  type Outcome,
  Output,
  onTimer,
  type PayloadType,
  type Sample,
  type Time,
  t,
} from '@hsdk/graph';
import { isTensor } from '@hsdk/tensor';

/** A value for an input: when it arrives, and its capture time if that is another. */
export type Timed<T> = readonly [
  arrivesAt: Time | Duration,
  value: T,
  captureTime?: Time | Duration,
];

/** Refuses samples that could not be sent, in the words of the input that they were given for. */
export function checkSamples(samples: unknown, type: PayloadType, name: string): void {
  const isTimed = (it: unknown): boolean => Array.isArray(it) && Number.isFinite(it[0]);
  if (!Array.isArray(samples) || !samples.every(isTimed)) {
    throw new RuntimeError(
      'InvalidArgument',
      `${name} needs a list of [arrivesAt, value, captureTime?]`,
    );
  }
  for (const [index, [, value]] of samples.entries()) {
    if (type.accepts(value)) continue;
    throw new RuntimeError('InvalidArgument', type.explain(value, `sample ${index} of ${name}`));
  }
}

/** A value that outlasts its activation. */
export function keep(data: unknown): unknown {
  return isTensor(data) ? data.clone() : data;
}

/** A tensor input may take any size, while an output needs a bound: that of the values to be sent. */
function sendable(type: PayloadType, values: readonly unknown[]): PayloadType {
  const tensors = values.filter(isTensor);
  if (!isTensorType(type)) return type;
  const { dtype = tensors[0]?.dtype ?? 'u8', shape = tensors[0]?.shape.map(() => undefined) } =
    type.spec;
  const largest = (axis: number): number =>
    Math.max(1, ...tensors.map((it) => it.shape[axis] ?? 1));
  return t.tensor({ dtype, shape: (shape ?? []).map((it, axis) => it ?? { max: largest(axis) }) });
}

/** Sends timed values, and ends no sooner than `until`. */
export class Feed extends Operator {
  readonly out: Output;
  readonly #samples: readonly Timed<unknown>[];
  readonly #until: Time | undefined;
  #next = 0;

  /** The samples come through a function, since `op()` would copy and freeze an array. */
  constructor(type: PayloadType, samples: () => readonly Timed<unknown>[], until?: Time) {
    super();
    this.#samples = samples().toSorted(([a], [b]) => a - b);
    this.#until = until;
    this.out = new Output(
      sendable(
        type,
        this.#samples.map(([, value]) => value),
      ),
    );
  }

  override contract(): Contract {
    return new Contract().trigger(onTimer());
  }

  override start(ctx: ExecutionContext): void {
    for (const [arrivesAt] of this.#samples) ctx.wakeAt(arrivesAt as Time);
    if (this.#until !== undefined)
      ctx.wakeAt(Math.max(this.#until, this.#samples.at(-1)?.[0] ?? 0));
  }

  compute(): Outcome {
    const sample = this.#samples[this.#next++];
    if (sample === undefined) return;
    return this.out.emit(sample[1], (sample[2] ?? sample[0]) as Time);
  }
}

/** Hands on each sample that it is sent. */
export class Tap extends Operator {
  readonly in: Input;

  constructor(
    type: PayloadType,
    private readonly collect: (sample: Sample<unknown>) => void,
  ) {
    super();
    this.in = new Input(type);
  }

  compute(): void {
    const sample = this.in.receive().unwrap();
    this.collect({ ...sample, data: keep(sample.data) });
  }
}

/** Stops the run once an instant is over. */
export class Curfew extends Operator {
  constructor(private readonly until: Time) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onTimer());
  }

  override start(ctx: ExecutionContext): void {
    ctx.wakeAt(this.until + 1);
  }

  compute(ctx: ExecutionContext): void {
    ctx.requestStop();
  }
}
