// The types of WebGPU itself, for a project that has not asked for this library.
/// <reference lib="dom" preserve="true" />

export { bindingOf } from './device/buffers.ts';
export type { Gpu } from './device/gpu.ts';
export { gpuOf } from './device/gpu.ts';
export type { WebGpuOptions } from './device/spec.ts';
export { webgpu } from './device/spec.ts';
export type { Shader } from './kernels/kernel.ts';
export type { ImageConversion } from './operators/normalize.ts';
export { normalizeOnGpu } from './operators/normalize.ts';
export type { TensorStep, TensorStepClass } from './operators/step.ts';
export { download, upload } from './operators/transfers.ts';
export type { GpuPorts, WgslOperator, WgslOptions } from './operators/wgsl.ts';
export { wgsl } from './operators/wgsl.ts';
