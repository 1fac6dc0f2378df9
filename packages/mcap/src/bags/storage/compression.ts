import { load } from '../../format/library.ts';
import { loadLz4 } from './lz4.ts';

/** Gives the bytes, which should number `size`, or throws. */
export type Decompress = (compressed: Uint8Array, size: number) => Buffer;

/** By the names that chunks give them. */
export type Decompressors = ReadonlyMap<string, Decompress>;

/** The most that a chunk or a message may hold: over two 8K colour images. */
export const MAX_RECORD_BYTES = 2 ** 28;

/** Loaded only when a bag is opened, since each compiles its WebAssembly at once. */
export async function loadDecompressors(): Promise<Decompressors> {
  const zstd: typeof import('@foxglove/wasm-zstd') = load('@foxglove/wasm-zstd');
  const [lz4] = await Promise.all([loadLz4(), zstd.isLoaded]);
  return new Map<string, Decompress>([
    ['zstd', zstd.decompress],
    ['lz4', lz4],
  ]);
}

/** The size that a zstd frame says it holds (RFC 8878, 3.1.1.1), or NaN. */
export function zstdContentSize(frame: Buffer): number {
  if (frame.length < 9) return Number.NaN;
  const flags = frame[4];
  const isOneSegment = (flags & 0x20) !== 0;
  const at = (isOneSegment ? 5 : 6) + [0, 1, 2, 4][flags & 3];
  const width = [isOneSegment ? 1 : 0, 2, 4, 6][flags >> 6];
  if (width === 0 || at + width > frame.length) return Number.NaN;
  return frame.readUIntLE(at, width) + (width === 2 ? 256 : 0);
}
