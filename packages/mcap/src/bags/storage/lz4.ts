import { load } from '../../format/library.ts';
import type { Decompress } from './compression.ts';

/** The WebAssembly build of liblz4 in `@foxglove/wasm-lz4`. Numbers are addresses and sizes. */
interface Lz4 {
  readonly HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _createDecompressionContext(): number;
  _decompressFrame(context: number, to: number, room: number, from: number, size: number): number;
}

let loaded: Promise<Decompress> | undefined;

/**
 * The package's own wrapper keeps one context for the whole process, which fails every frame once
 * it has met a corrupt one. So its module is called directly, and its version is pinned.
 */
export function loadLz4(): Promise<Decompress> {
  loaded ??= instantiate();
  return loaded;
}

async function instantiate(): Promise<Decompress> {
  const lz4: Lz4 = await load('@foxglove/wasm-lz4/dist/wasm-lz4.js')();
  let context = lz4._createDecompressionContext();
  return (compressed, size) => {
    const from = lz4._malloc(compressed.length + size);
    if (from === 0) throw new Error('lz4 is out of memory');
    const to = from + compressed.length;
    try {
      lz4.HEAPU8.set(compressed, from);
      const length = lz4._decompressFrame(context, to, size, from, compressed.length);
      if (length >= 0) return Buffer.from(lz4.HEAPU8.subarray(to, to + length));
      context = lz4._createDecompressionContext();
      // The spoilt context cannot be freed, so the next bag gets another instance.
      loaded = undefined;
      throw new Error('it is no lz4 frame');
    } finally {
      lz4._free(from);
    }
  };
}
