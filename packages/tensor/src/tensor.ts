import type { DType, ReadonlyArrays, TensorData } from './dtype.ts';
import type { MemoryKind } from './spec.ts';

/** What tensors and loans have in common: a dense, row-major block of elements. */
export interface TensorView<D extends DType = DType> {
  /**
   * The elements. Do not keep this array once the tensor is emitted or released, or its activation
   * has ended: the memory is used again.
   */
  readonly data: TensorData<D>;
  /** The type of the elements. */
  readonly dtype: D;
  /** The length of each axis. */
  readonly shape: readonly number[];
  /** Elements from one index to the next, per axis. */
  readonly strides: readonly number[];
  /** Where the elements are. */
  readonly memory: MemoryKind;
  /** The device's own buffer, when `memory` is not `'host'`. */
  readonly deviceBuffer: unknown;
  /** Copies the elements into a tensor that is yours for good. */
  clone(): Tensor<D>;
}

/** A published tensor. All of its receivers see the same bytes, so none may write to them. */
export interface Tensor<D extends DType = DType> extends TensorView<D> {
  /** A fresh handle on the same bytes, good until its `release()`. */
  retain(): Tensor<D>;
  /** Ends a handle made by `retain()`. */
  release(): void;
}

/** A tensor as an input gives it, with elements that the type checker keeps you from writing. */
export interface ReceivedTensor<D extends DType = DType> extends Tensor<D> {
  readonly data: ReadonlyArrays[D];
}

/** A writable slot of a pool, to be filled and then emitted. */
export interface TensorLoan<D extends DType = DType> extends TensorView<D> {
  /** Returns the slot unused. */
  cancel(): void;
}
