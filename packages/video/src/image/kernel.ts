import { readFileSync } from 'node:fs';

/** The functions in kernel/, where they are documented. Addresses are offsets in its memory. */
export interface KernelCode {
  blendRows(taps: number, tapCount: number, bytes: number, target: number): void;
  blendColumns(table: number, count: number, tapCount: number, step: number, target: number): void;
  transpose(
    blocks: number,
    source: number,
    sourcePitch: number,
    sourceStep: number,
    target: number,
    targetPitch: number,
    targetStep: number,
  ): void;
  toYuv420(
    source: number,
    width: number,
    height: number,
    depth: number,
    masks: number,
    target: number,
  ): void;
  fromYuv420(
    source: number,
    width: number,
    height: number,
    matrix: number,
    depth: number,
    masks: number,
    target: number,
  ): void;
  storeBytes(source: number, constants: number, count: number, target: number): void;
  storeFloats(
    source: number,
    constants: number,
    count: number,
    target: number,
    means: number,
    gains: number,
  ): void;
}

/** A swizzle gives zero for this index. */
export const ZERO_LANE = -1;

const PAGE_BYTES = 65_536;
/** Room after each block for the kernel's last vector, which may overhang. */
const OVERHANG_BYTES = 64;

let compiled: WebAssembly.Module | undefined;

/** An instance of the SIMD kernel, with a memory of its own. */
export class Kernel {
  readonly code: KernelCode;
  readonly #memory: WebAssembly.Memory;
  #used = 0;

  constructor() {
    compiled ??= new WebAssembly.Module(readFileSync(new URL('kernel.wasm', import.meta.url)));
    const { exports } = new WebAssembly.Instance(compiled);
    this.code = exports as unknown as KernelCode;
    this.#memory = exports.memory as WebAssembly.Memory;
  }

  /** The memory as it is now. A later `reserve` or `store` may detach it. */
  get buffer(): ArrayBuffer {
    return this.#memory.buffer;
  }

  /** Sets zeroed memory aside, and gives its address. */
  reserve(bytes: number): number {
    const address = this.#used;
    this.#used += Math.ceil(bytes / 64) * 64 + OVERHANG_BYTES;
    this.#memory.grow(Math.ceil((this.#used - this.buffer.byteLength) / PAGE_BYTES) >>> 0);
    return address;
  }

  /** Copies a table in, and gives its address. */
  store(table: Int8Array | Int16Array | Int32Array | Float32Array): number {
    const address = this.reserve(table.byteLength);
    new Uint8Array(this.buffer).set(new Uint8Array(table.buffer), address);
    return address;
  }
}
