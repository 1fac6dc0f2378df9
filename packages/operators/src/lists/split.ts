import { Input, isTensorType, Operator, Output, type PayloadType, t } from '@hsdk/graph';
import type { Tensor } from '@hsdk/tensor';
import { copyRow } from '../batches/rows.ts';
import type { Sink } from '../operator-types.ts';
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
  const isTensor = isTensorType(list);
  class SplitList extends Operator {
    readonly in = new Input<PayloadType>(list);
    readonly item = new Output(type, { maxEmitsPerCompute: max });
    readonly count = new Output(t.u32);
    readonly #shape: number[] = [];

    compute(): void {
      const { data } = this.in.selectedSample().unwrap();
      const length = isTensor ? (data as Tensor).shape[0] : (data as unknown[]).length;
      this.count.emit(length).unwrap();
      for (let at = 0; at < length; at++) {
        const item = isTensor
          ? copyRow(data as Tensor, at, this.item, this.#shape)
          : (data as unknown[])[at];
        this.item.emit(item).unwrap();
      }
    }
  }
  return SplitList as unknown as new () => Split<L>;
}
