import {
  bytesOf,
  maxTensorBytes,
  type TensorData,
  type TensorSpec,
  type TensorView,
  viewAs,
} from '@hsdk/tensor';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import type { Library } from './platform/platform.ts';

/** Shows the tensors of one port to onnxruntime, in place wherever it accepts that. */
export class Binding {
  /** Stands in for slots in shared memory, where onnxruntime refuses that. */
  #staging: ArrayBuffer | undefined;

  constructor(
    private readonly ort: Library,
    readonly value: InferenceSession.TensorValueMetadata,
    readonly spec: TensorSpec,
    private readonly takesSharedMemory: boolean,
  ) {}

  /** A tensor for onnxruntime to read. */
  feed(tensor: TensorView): Tensor {
    const data = this.#usable(tensor);
    if (data !== tensor.data) copy(tensor.data, data);
    return this.#wrap(data, tensor.shape);
  }

  /** A tensor for onnxruntime to write into. Follow the run with {@link collect}. */
  fetch(loan: TensorView): Tensor {
    return this.#wrap(this.#usable(loan), loan.shape);
  }

  #usable({ data, dtype }: TensorView): TensorData {
    if (this.takesSharedMemory || data.buffer instanceof ArrayBuffer) return data;
    this.#staging ??= new ArrayBuffer(maxTensorBytes(this.spec) as number);
    return viewAs(dtype, this.#staging, 0, data.length);
  }

  #wrap(data: TensorData, shape: readonly number[]): Tensor {
    const { type } = this.value;
    const tensor = new this.ort.Tensor(type, data, shape);
    // From Node 24 on it swaps the bits for a Float16Array, which its native side cannot read.
    return type === 'float16' ? Object.defineProperty(tensor, 'data', { value: data }) : tensor;
  }
}

/** Brings what onnxruntime wrote into a loan, unless it wrote it there. */
export function collect(written: Tensor, loan: TensorView): void {
  const data = written.data as ArrayBufferView;
  if (data.buffer !== loan.data.buffer) copy(data, loan.data);
}

function copy(source: ArrayBufferView, target: ArrayBufferView): void {
  bytesOf(target).set(bytesOf(source));
}
