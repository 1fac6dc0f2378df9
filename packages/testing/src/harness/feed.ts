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
import { bytesOf, isTensor, type TensorLoan } from '@hsdk/tensor';
import { ValueCopier } from './value-copier.ts';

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

/** A pool needs a bound, and has a slot for each value; so it is no larger than the values are. */
function boundedType(type: PayloadType, values: readonly unknown[]): PayloadType {
  const tensors = values.filter(isTensor);
  if (!isTensorType(type)) return type;
  const { dtype = tensors[0]?.dtype ?? 'u8', shape = tensors[0]?.shape.map(() => undefined) } =
    type.spec;
  const largest = (axis: number): number =>
    tensors.reduce((most, it) => Math.max(most, it.shape[axis] ?? 1), 1);
  const bounded = (shape ?? []).map((it, axis) =>
    typeof it === 'number'
      ? it
      : { max: Math.min(largest(axis), it?.max ?? Number.POSITIVE_INFINITY) },
  );
  return t.tensor({ dtype, shape: bounded, memory: type.spec.memory });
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
      boundedType(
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

  compute(ctx: ExecutionContext): Outcome {
    const sample = this.#samples[this.#next++];
    if (sample === undefined) return;
    return this.out.emit(this.#place(sample[1], ctx), (sample[2] ?? sample[0]) as Time);
  }

  /** Uploads a tensor for a port in device memory. One of another dtype is left for `emit` to refuse. */
  #place(value: unknown, ctx: ExecutionContext): unknown {
    const { type } = this.out;
    if (!isTensorType(type) || (type.spec.memory ?? 'host') === 'host') return value;
    if (!isTensor(value) || value.dtype !== type.spec.dtype) return value;
    const loan = this.out.allocateTensor(value.shape).unwrap() as TensorLoan;
    ctx.device.write(loan.deviceBuffer, bytesOf(value.data));
    return loan;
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

  compute(ctx: ExecutionContext): Outcome {
    const copier = new ValueCopier(ctx);
    const sample = this.in.receive().unwrap();
    const data = copier.copy(sample.data);
    return copier.whenCopied(() => this.collect({ ...sample, data }));
  }
}

/** Stops the run once an instant is over. */
export class StopAfter extends Operator {
  constructor(private readonly until: Time) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onTimer());
  }

  override start(ctx: ExecutionContext): void {
    // After 104 days, one nanosecond more would be the same time.
    ctx.wakeAt(this.until + Math.max(1, this.until * Number.EPSILON));
  }

  compute(ctx: ExecutionContext): void {
    ctx.requestStop();
  }
}
