import type { Input, Operator, OperatorClass, Output, TensorType } from '@hsdk/graph';
import type { DType } from '@hsdk/tensor';

/** An operator with one tensor in and one out. */
export interface TensorStep<From extends DType, To extends DType> extends Operator {
  /** The tensors that it takes. */
  readonly in: Input<TensorType<From>>;
  /** The tensors that it emits. */
  readonly out: Output<TensorType<To>>;
}

/** The class of such an operator, for `graph.op`. */
export type TensorStepClass<From extends DType, To extends DType = From> = OperatorClass<
  TensorStep<From, To>,
  []
>;
