import { bytesOf, type TensorView } from '@hsdk/tensor';
import { bindingOf } from '../device/buffers.ts';
import type { Gpu } from '../device/gpu.ts';
import { tokens } from '../tokens.ts';

/** WebGPU's `GPUShaderStage.COMPUTE`. */
const COMPUTE = 0x4;

/** Inputs whose size varies make for any number of bind groups, so only so many are kept. */
const MAX_GROUPS = 256;

/** A compute shader, and how it is run. */
export interface Shader {
  /** WGSL. Group 0 binds the inputs, then the outputs, then the tables, as storage buffers from 0. */
  readonly code: string;
  /** How many workgroups one sample takes, along one to three axes. */
  readonly workgroups: readonly number[];
  /** Needed only if the code has several. */
  readonly entryPoint?: string;
  /** Values for the code's `override` declarations. */
  readonly constants?: Readonly<Record<string, number>>;
  /** Data that does not change, such as weights. It is uploaded once. */
  readonly tables?: readonly ArrayBufferView[];
}

/** A shader that is compiled for one GPU. */
export class Kernel {
  readonly #gpu: Gpu;
  readonly #workgroups: readonly number[];
  readonly #tables: readonly GPUBuffer[];
  readonly #layout: GPUBindGroupLayout;
  readonly #pipeline: GPUComputePipeline;
  /** Pools lend their slots in turn, so the same buffers soon meet again. */
  readonly #groups = new Map<string, GPUBindGroup>();
  readonly #bufferIds = new Map<GPUBuffer, number>();

  /** A shader's fault is reported by the time that `gpu.settled()` resolves. */
  constructor(gpu: Gpu, shader: Shader, inputs: number, outputs: number) {
    const { code, entryPoint, constants = {}, tables = [] } = shader;
    this.#gpu = gpu;
    this.#workgroups = shader.workgroups;
    this.#tables = tables.map((table) => {
      const buffer = gpu.allocate(table.byteLength);
      gpu.write(buffer, bytesOf(table));
      return buffer;
    });
    // Every receiver of a tensor sees the same buffer, so only the outputs are writable.
    const entries = Array.from({ length: inputs + outputs + tables.length }, (_, binding) => {
      const isOutput = binding >= inputs && binding < inputs + outputs;
      const type: GPUBufferBindingType = isOutput ? 'storage' : 'read-only-storage';
      return { binding, visibility: COMPUTE, buffer: { type } };
    });
    [this.#layout, this.#pipeline] = gpu.borrow((device) => {
      const group = device.createBindGroupLayout({ entries });
      const layout = device.createPipelineLayout({ bindGroupLayouts: [group] });
      const compute = { module: device.createShaderModule({ code }), entryPoint, constants };
      return [group, device.createComputePipeline({ layout, compute })] as const;
    }, tokens.GPU_SHADER_INVALID);
  }

  /** Queues one run of the shader. The outputs are zeroed first, so that no older frame shows. */
  dispatch(inputs: readonly TensorView[], outputs: readonly TensorView[]): void {
    const resources = [...inputs, ...outputs].map(bindingOf);
    const key = resources.map(({ buffer, size }) => `${this.#idOf(buffer)}:${size}`).join();
    const known = this.#groups.get(key);
    const group = known ?? this.#bind(key, resources);
    const [x, y = 1, z = 1] = this.#workgroups;
    this.#gpu.enqueue((encoder) => {
      for (const { deviceBuffer } of outputs) encoder.clearBuffer(deviceBuffer as GPUBuffer);
      const pass = encoder.beginComputePass();
      pass.setPipeline(this.#pipeline);
      pass.setBindGroup(0, group);
      pass.dispatchWorkgroups(x, y, z);
      pass.end();
    }, known !== undefined);
  }

  /** Frees the tables. Work that is already queued still sees them. */
  free(): void {
    for (const table of this.#tables) this.#gpu.free(table);
  }

  #idOf(buffer: GPUBuffer): number {
    if (!this.#bufferIds.has(buffer)) this.#bufferIds.set(buffer, this.#bufferIds.size);
    return this.#bufferIds.get(buffer) as number;
  }

  #bind(key: string, tensors: readonly GPUBufferBinding[]): GPUBindGroup {
    const resources = [...tensors, ...this.#tables.map((buffer) => ({ buffer }))];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    const layout = this.#layout;
    const group = this.#gpu.borrow((device) => device.createBindGroup({ layout, entries }));
    if (this.#groups.size === MAX_GROUPS) this.#groups.clear();
    this.#groups.set(key, group);
    return group;
  }
}
