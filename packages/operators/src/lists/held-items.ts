import { type Result, RuntimeError } from '@hsdk/diagnostics';
import {
  type FixedType,
  isTensorType,
  type Output,
  type PayloadType,
  type Time,
} from '@hsdk/graph';
import { axisBound, type Tensor, type TensorData, type TensorLoan } from '@hsdk/tensor';
import { Fifo } from './fifo.ts';

/** Copies of the items that wait for their list, oldest first. */
export interface HeldItems {
  add(item: unknown): void;
  /** Emits the oldest as one list. They are still held. */
  emit(count: number, out: Output, time: Time): Result;
  drop(count: number): void;
}

/** Makes the store that suits a type of item. */
export function heldItemsOf(type: PayloadType): HeldItems {
  if (!isTensorType(type)) return new HeldValues(type as FixedType);
  return new HeldTensors((type.spec.shape ?? []).map(axisBound));
}

class HeldValues implements HeldItems {
  private readonly items = new Fifo<{ value?: unknown }>(() => ({ value: undefined }));
  private readonly list: unknown[] = [];

  constructor(private readonly type: FixedType) {}

  add(item: unknown): void {
    const { codec } = this.type;
    const held = this.items.push();
    held.value = held.value === undefined ? codec.clone(item) : codec.copyInto(item, held.value);
  }

  emit(count: number, out: Output, time: Time): Result {
    const { list, items } = this;
    while (list.length > count) list.pop();
    for (let at = 0; at < count; at++) list[at] = items.at(at).value;
    return out.emit(list, time);
  }

  drop(count: number): void {
    this.items.drop(count);
  }
}

/** Copies, since tensors that were retained would hold up the pool of a producer that is ahead. */
class HeldTensors implements HeldItems {
  private readonly items = new Fifo<{ data?: TensorData; shape: readonly number[] }>(() => ({
    data: undefined,
    shape: [],
  }));

  constructor(private readonly largestShape: readonly number[]) {}

  add(item: unknown): void {
    const { data, shape } = item as Tensor;
    const held = this.items.push();
    if (held.data !== undefined && isSame(held.shape, shape)) {
      held.data.set(data as never);
    } else {
      held.data = data.slice();
      held.shape = [...shape];
    }
  }

  emit(count: number, out: Output, time: Time): Result {
    const { items } = this;
    const shape = count > 0 ? items.at(0).shape : this.largestShape;
    const loan = (out.allocateTensor([count, ...shape]) as Result<TensorLoan>).unwrap();
    for (let at = 0; at < count; at++) {
      const held = items.at(at);
      if (!isSame(held.shape, shape)) {
        const message = `the items of one tensor must have one shape, but these are [${shape}] and [${held.shape}]; resize them first`;
        throw new RuntimeError('InvalidArgument', message);
      }
      loan.data.set(held.data as never, at * loan.strides[0]);
    }
    return out.emit(loan, time);
  }

  drop(count: number): void {
    this.items.drop(count);
  }
}

function isSame(a: readonly number[], b: readonly number[]): boolean {
  for (let axis = 0; axis < a.length; axis++) if (a[axis] !== b[axis]) return false;
  return true;
}
