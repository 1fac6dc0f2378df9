import { RuntimeError } from '@hsdk/diagnostics';
import { type DType, dtypeOf, elementBytes, type TensorData, viewAs } from './dtype.ts';
import { TensorHandle, unpooled } from './handle.ts';
import { createLayout, isShape, type TensorLayout } from './layout.ts';
import { TensorSlot } from './slot.ts';
import { checkDType, MAX_RANK } from './spec.ts';
import type { Tensor } from './tensor.ts';

/** Makes a host tensor that belongs to no pool: over `data` without a copy, or of zeros. */
export function createTensor<D extends DType>(
  dtype: D,
  shape: readonly number[],
  data?: TensorData<D>,
): Tensor<D> {
  checkDType(dtype);
  if (!isShape(shape) || shape.length > MAX_RANK) {
    throw new RuntimeError(
      'InvalidArgument',
      `a shape is an array of at most ${MAX_RANK} non-negative integers`,
    );
  }
  const layout = createLayout(dtype, shape, 'host');
  const { length } = layout;
  const elements = data ?? zeros(layout);
  if (dtypeOf(elements) !== dtype || elements.length !== length) {
    throw new RuntimeError(
      'InvalidArgument',
      `${dtype}[${shape}] needs ${length} ${dtype} elements, but the data has ` +
        `${elements.length} of ${dtypeOf(elements) ?? 'no dtype'}`,
    );
  }
  // A plain view, because slice() on a Node Buffer would not copy.
  const view = viewAs(dtype, elements.buffer, elements.byteOffset, length);
  return TensorHandle.owning(new TensorSlot(unpooled, 0, layout, view));
}

function zeros({ dtype, shape, length }: TensorLayout): TensorData {
  try {
    return viewAs(dtype, new ArrayBuffer(length * elementBytes(dtype)), 0, length);
  } catch (cause) {
    const message = `there is no room for a tensor of ${dtype}[${shape}]; use a smaller shape`;
    throw new RuntimeError('ResourceExhausted', message, { cause });
  }
}

/** Whether a value is a tensor or a loan. */
export function isTensor(value: unknown): value is Tensor {
  return value instanceof TensorHandle;
}
