import { OK, type Result } from '@hsdk/diagnostics';
import {
  type ExecutionContext,
  type FixedType,
  Input,
  isTensorType,
  type ListType,
  Operator,
  Output,
  type PayloadType,
  type TensorType,
  type Time,
  t,
} from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import type { Step } from '../operator-types.ts';
import { bufferFor, checkSize, checkStackable, copyElements } from './rows.ts';

/** Options of {@link batch} and `unbatch`. */
export interface BatchOptions<N extends number = number> {
  /** The most samples in a batch. */
  readonly size: N;
}

/** The type of a batch: a list, or a tensor with a first axis more. */
export type BatchType<P extends PayloadType, N extends number = number> = P extends FixedType
  ? ListType<P, N>
  : P;

/** For each sample of a batch, its capture time less the batch's, in nanoseconds. */
export type OffsetsType<N extends number = number> = ListType<typeof t.f64, N>;

/** What {@link batch} makes. */
export interface Batcher<P extends PayloadType, N extends number = number>
  extends Step<P, BatchType<P, N>> {
  /** Goes round the steps that work on the batch, to `unbatch`. */
  readonly offsets: Output<OffsetsType<N>>;
}

/** The type that `batch(type, { size })` emits, and `unbatch(type, { size })` takes. */
export function batchOf<P extends FixedType | TensorType, N extends number>(
  type: P,
  size: N,
): BatchType<P, N> {
  checkStackable('a batch', type);
  checkSize("a batch's size", size);
  if (!isTensorType(type)) return t.list(type as FixedType, size) as BatchType<P, N>;
  const shape = [{ max: size }, ...(type.spec.shape ?? [])];
  return t.tensor({ ...type.spec, shape }) as BatchType<P, N>;
}

/**
 * Collects `size` samples into one list, or stacks them into one tensor, with the capture time of
 * the first. The end of the stream flushes a partial batch, and so does a change of shape.
 */
export function batch<P extends FixedType | TensorType, N extends number>(
  type: P,
  options: BatchOptions<N>,
): new () => Batcher<P, N> {
  checkOptions('batch', options, ['size']);
  const { size } = options;
  const batchType: PayloadType = batchOf(type, size);
  const Class = isTensorType(type)
    ? tensorBatcher(type, batchType as TensorType, size)
    : listBatcher(batchType as ListType);
  return Class as unknown as new () => Batcher<P, N>;
}

/** Keeps the capture times of the samples that wait. */
abstract class BatchOperator extends Operator {
  readonly offsets: Output<OffsetsType>;
  readonly #type: OffsetsType;
  readonly #offsets: number[] = [];
  protected firstTime: Time = 0;
  protected count = 0;

  constructor(size: number) {
    super();
    this.#type = t.list(t.f64, size);
    this.offsets = new Output(this.#type, { decimation: size });
  }

  override finish(): Result {
    return this.flush();
  }

  protected abstract emitBatch(): Result;

  /** Counts a sample that has been stored. */
  protected added(time: Time): Result {
    if (this.count === 0) this.firstTime = time;
    this.#type.resize(this.#offsets, this.count + 1)[this.count++] = time - this.firstTime;
    return this.count === this.#type.max ? this.flush() : OK;
  }

  protected flush(): Result {
    if (this.count === 0) return OK;
    // The offsets go first, so that on no thread does a batch wait for them.
    const announced = this.offsets.emit(this.#offsets, this.firstTime);
    const sent = announced.ok ? this.emitBatch() : announced;
    this.count = 0;
    return sent;
  }
}

function listBatcher(list: ListType): new () => Operator {
  const { element } = list;
  return class BatchValues extends BatchOperator {
    readonly in = new Input(element);
    readonly out = new Output(list, { decimation: list.max });
    readonly #values: unknown[] = [];

    constructor() {
      super(list.max);
    }

    compute(ctx: ExecutionContext): Result {
      const { count } = this;
      const values = list.resize(this.#values, count + 1);
      values[count] = element.codec.copyInto(this.in.selectedSample().unwrap().data, values[count]);
      return this.added(ctx.activationTime);
    }

    protected emitBatch(): Result {
      return this.out.emit(this.#values, this.firstTime);
    }
  };
}

function tensorBatcher(type: TensorType, stacked: TensorType, size: number): new () => Operator {
  return class BatchTensors extends BatchOperator {
    readonly in = new Input(type);
    readonly out = new Output(stacked, { decimation: size });
    /** A loan ends with its activation, so the samples wait here. */
    #buffer: ArrayLike<unknown> | undefined;
    readonly #shape: number[] = [0];

    constructor() {
      super(size);
    }

    compute(ctx: ExecutionContext): Result {
      const { data, shape } = this.in.receiveData().unwrap();
      for (let axis = 0; axis < shape.length; axis++) {
        if (shape[axis] === this.#shape[axis + 1]) continue;
        this.flush().unwrap();
        this.#shape[axis + 1] = shape[axis];
      }
      this.#buffer ??= bufferFor(stacked);
      copyElements(data, 0, this.#buffer, this.count * data.length, data.length);
      return this.added(ctx.activationTime);
    }

    protected emitBatch(): Result {
      this.#shape[0] = this.count;
      const loan = this.out.allocateTensor(this.#shape).unwrap();
      copyElements(this.#buffer ?? [], 0, loan.data, 0, loan.data.length);
      return this.out.emit(loan, this.firstTime);
    }
  };
}
