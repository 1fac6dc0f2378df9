import {
  type FixedType,
  isFixedType,
  isTensorType,
  type Output,
  type PayloadType,
  type TensorType,
} from '@hsdk/graph';
import {
  createTensor,
  type DType,
  maxTensorBytes,
  type Tensor,
  type TensorData,
  type TensorLoan,
} from '@hsdk/tensor';
import { check } from '../arguments.ts';

/** The most samples in a batch or a window. */
const MAX_SIZE = 2 ** 20;
/** Up to this many elements, a loop is quicker than making a view to copy from. */
const SHORT_COPY = 64;

/** Refuses a `size` or a `step`. */
export function checkSize(what: string, value: number): void {
  const valid = Number.isInteger(value) && value >= 1 && value <= MAX_SIZE;
  check.that(valid, what, value, `an integer from 1 to ${MAX_SIZE}`);
}

/** Refuses a type whose values cannot be laid side by side. */
export function checkStackable(what: string, type: PayloadType): void {
  const valid =
    typeof type?.identity === 'string' &&
    (isTensorType(type)
      ? maxTensorBytes(type.spec) !== undefined && (type.spec.memory ?? 'host') === 'host'
      : isFixedType(type));
  const wanted = 'a fixed layout (t.text for a string), or a host tensor with a dtype and a shape';
  check.that(valid, `${what}'s type`, type?.name ?? type, wanted);
}

/** A fresh value of zeros. */
export function zeroOf({ codec }: FixedType): unknown {
  return codec.read(new DataView(new ArrayBuffer(codec.bytes)), 0);
}

/** Room for the largest tensor of a type. */
export function bufferFor({ spec }: TensorType): TensorData {
  const shape = (spec.shape ?? []).map((axis) => (typeof axis === 'number' ? axis : axis.max));
  return createTensor(spec.dtype as DType, shape).data;
}

/** Copies `count` elements between typed arrays of one dtype. */
export function copyElements(
  source: ArrayLike<unknown>,
  from: number,
  target: ArrayLike<unknown>,
  to: number,
  count: number,
): void {
  const input = source as Float64Array;
  const output = target as Float64Array;
  if (count === input.length) output.set(input, to);
  else if (count > SHORT_COPY) output.set(input.subarray(from, from + count), to);
  else for (let i = 0; i < count; i++) output[to + i] = input[from + i];
}

/** Copies one element of a tensor's first axis into a loan of `out`. `rowShape` is the caller's scratch array. */
export function copyRow(
  { data, shape }: Tensor,
  index: number,
  out: Output,
  rowShape: number[],
): TensorLoan {
  for (let axis = 1; axis < shape.length; axis++) rowShape[axis - 1] = shape[axis];
  const loan = out.allocateTensor(rowShape).unwrap() as TensorLoan;
  copyElements(data, index * loan.data.length, loan.data, 0, loan.data.length);
  return loan;
}
