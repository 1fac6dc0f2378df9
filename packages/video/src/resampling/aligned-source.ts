import { type ImageInfo, imageBytes } from '../image/spec.ts';

/** The source bytes that one iteration of the vertical pass takes. */
export const BLOCK_BYTES = 8;

/** An image whose rows begin at whole blocks: as 64-bit words, and as 32-bit ones. */
export interface Blocks {
  readonly longs: BigUint64Array;
  readonly view: DataView;
}

/** Shows images of one size as blocks: in place if they lie so, and else as a copy. */
export class AlignedSource {
  /** The bytes from one row of blocks to the next. */
  readonly pitch: number;
  readonly #image: ImageInfo;
  #copy: Uint8Array | undefined;
  /** Sources come from a pool, so there are few of them and each gets its views once. */
  readonly #blocks = new WeakMap<Uint8Array, Blocks>();

  constructor(image: ImageInfo) {
    this.#image = image;
    this.pitch = Math.ceil((image.width * image.channels.length) / BLOCK_BYTES) * BLOCK_BYTES;
    if (this.pitch * image.height > imageBytes(image)) this.#copy = this.#newCopy();
  }

  /** The blocks last until the next call. */
  blocksOf(source: Uint8Array): Blocks {
    const isAligned = source.byteOffset % BLOCK_BYTES === 0;
    const isWhole = source.length === this.pitch * this.#image.height;
    const pixels = isAligned && isWhole ? source : this.#copyOf(source);
    let blocks = this.#blocks.get(pixels);
    if (blocks === undefined) {
      const { buffer, byteOffset, length } = pixels;
      const longs = new BigUint64Array(buffer, byteOffset, length / BLOCK_BYTES);
      blocks = { longs, view: new DataView(buffer, byteOffset, length) };
      this.#blocks.set(pixels, blocks);
    }
    return blocks;
  }

  #newCopy(): Uint8Array {
    return new Uint8Array(this.pitch * this.#image.height);
  }

  #copyOf(source: Uint8Array): Uint8Array {
    const { height } = this.#image;
    const rowBytes = source.length / height;
    this.#copy ??= this.#newCopy();
    this.#copy.set(source);
    // Spreading the rows in place spares a view of each.
    for (let y = height - 1; y > 0; y--) {
      this.#copy.copyWithin(y * this.pitch, y * rowBytes, (y + 1) * rowBytes);
    }
    return this.#copy;
  }
}
