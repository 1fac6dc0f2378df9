import type { Result } from '@hsdk/diagnostics';
import { Input, isTensorType, Operator, Output, type PayloadType, t } from '@hsdk/graph';
import type { Tensor, TensorLoan } from '@hsdk/tensor';
import type { Sink } from '../shapes.ts';
import { type ElementOf, elementsOf, type Splittable } from './elements.ts';

/** What {@link split} makes. */
export interface Split<L extends Splittable> extends Sink<L> {
  /** A sample for each element of the list. */
  readonly item: Output<ElementOf<L>>;
  /** How many elements the list has. Connect it to the `count` of `gather`. */
  readonly count: Output<typeof t.u32>;
}

/**
 * Emits a list's length on `count`, and then each of its elements on `item`, all with the list's
 * capture time. A tensor is split along its first axis.
 */
export function split<L extends Splittable>(list: L): new () => Split<L> {
  const { type, max } = elementsOf(list, 'split');
  class SplitList extends Operator {
    readonly in = new Input<PayloadType>(list);
    readonly item = new Output(type, { maxEmitsPerCompute: max });
    readonly count = new Output(t.u32);

    compute(): void {
      const { data } = this.in.selectedSample().unwrap();
      const length = isTensorType(list) ? (data as Tensor).shape[0] : (data as unknown[]).length;
      this.count.emit(length).unwrap();
      if (isTensorType(list)) emitSlices(data as Tensor, this.item);
      else for (let at = 0; at < length; at++) this.item.emit((data as unknown[])[at]).unwrap();
    }
  }
  return SplitList as unknown as new () => Split<L>;
}

function emitSlices({ data, shape: [length, ...shape], strides }: Tensor, out: Output): void {
  for (let at = 0; at < length; at++) {
    const loan = (out.allocateTensor(shape) as Result<TensorLoan>).unwrap();
    loan.data.set(data.subarray(at * strides[0], (at + 1) * strides[0]) as never);
    out.emit(loan).unwrap();
  }
}
