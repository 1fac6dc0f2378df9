/** onnxruntime's API, which its builds for Node and for the web share. */
export type Library = typeof import('onnxruntime-node');

/** What differs between Node and a browser. `#platform` is the one that applies. */
export interface Platform {
  /** Loads onnxruntime. The first run does, so that composing and compiling need no native code. */
  load(threads: number | undefined): Promise<Library>;
  /** The names of the providers that can run here. */
  providers(ort: Library): Promise<string[]>;
  /** Whether onnxruntime takes tensors that lie in shared memory. */
  takesSharedMemory(ort: Library): Promise<boolean>;
  /** Whether onnxruntime writes an output into a tensor that it is given. */
  readonly writesInPlace: boolean;
  /** Makes a call into onnxruntime as soon as it can take one. */
  call<T>(work: () => Promise<T>): Promise<T>;
  /** A model's place, as onnxruntime wants it. */
  locate(model: string | URL): string;
  /** The bytes of the model at such a place. */
  read(place: string): Uint8Array;
}
