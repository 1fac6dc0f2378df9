import { elementBytes, type TensorView } from '@hsdk/tensor';

/** WebGPU's `GPUBufferUsage`, which is no global in Node. */
export const Usage = { MapRead: 0x1, CopySource: 0x4, CopyTarget: 0x8, Storage: 0x80 } as const;

/** WebGPU copies and binds whole 32-bit words. */
export function wholeWords(bytes: number): number {
  return Math.ceil(bytes / 4) * 4;
}

/** The buffer of a tensor in GPU memory as a binding, cut to the tensor's size in whole words. */
export function bindingOf({ deviceBuffer, dtype, shape }: TensorView): GPUBufferBinding {
  const bytes = shape.reduce((size, extent) => size * extent, elementBytes(dtype));
  return { buffer: deviceBuffer as GPUBuffer, size: wholeWords(bytes) };
}
