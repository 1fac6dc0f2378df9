import type { Library, Platform } from '../platform.ts';

/** What a browser may have for the providers other than the CPU's. */
interface Accelerators {
  readonly gpu?: { requestAdapter(): Promise<unknown> };
  readonly ml?: unknown;
}

let lastCall: Promise<unknown> = Promise.resolve();

/** A page or a web worker, with onnxruntime-web. */
export const platform: Platform = {
  async load(threads) {
    const ort = await import('onnxruntime-web');
    if (threads !== undefined) ort.env.wasm.numThreads = threads;
    return ort as unknown as Library;
  },
  async providers() {
    const { gpu, ml } = navigator as Accelerators;
    const adapter = await gpu?.requestAdapter();
    return ['cpu', 'wasm', ...(adapter ? ['webgpu'] : []), ...(ml ? ['webnn'] : [])];
  },
  // It copies every input into WebAssembly's memory, from wherever that lies.
  takesSharedMemory: async () => true,
  // It does not copy back what it wrote there for a tensor that it was given.
  writesInPlace: false,
  // All sessions share one WebAssembly instance, which refuses a run while another is under way.
  call(work) {
    const result = lastCall.then(work);
    lastCall = result.catch(() => {});
    return result;
  },
  locate: (model) => `${model}`,
  read() {
    throw new Error('a browser cannot read it while composing, so fetch it and pass its bytes');
  },
};
