import { Kernel, ZERO_LANE } from '../image/kernel.ts';
import { type Channel, type ImageForm, imageBytes } from '../image/spec.ts';

/**
 * Converts frames to YUV 4:2:0 before they go down the pipe. That halves the bytes, and takes a
 * fraction of the time that ffmpeg's general scaler needs for it.
 */
export class YuvPacker {
  readonly #kernel = new Kernel();
  readonly #masks: number;
  readonly #source: Uint8Array;
  readonly #target: Uint8Array;

  constructor(private readonly form: ImageForm) {
    const kernel = this.#kernel;
    const { channels, width, height } = form;
    // Two masks of eight lanes a colour; each fills the high bytes of its own four lanes.
    const masksOf = (colour: Channel): number[] =>
      Array.from({ length: 16 }, (_, i) => {
        const offset = (i % 4) * channels.length + Math.max(0, channels.indexOf(colour));
        return [ZERO_LANE, i < 4 || i >= 12 ? offset : ZERO_LANE];
      }).flat();
    this.#masks = kernel.store(Int8Array.from((['r', 'g', 'b'] as const).flatMap(masksOf)));
    const bytes = width * height * 1.5;
    const [source, target] = [kernel.reserve(imageBytes(form)), kernel.reserve(bytes)];
    this.#source = new Uint8Array(kernel.buffer, source, imageBytes(form));
    this.#target = new Uint8Array(kernel.buffer, target, bytes);
  }

  /** Whether images of this form can be packed. */
  static accepts({ width, height }: ImageForm): boolean {
    return width >= 8 && width % 2 === 0 && height % 2 === 0;
  }

  /** What the packed frames are. */
  get packed(): { readonly fourCc: string; readonly bytes: number } {
    return { fourCc: 'I420', bytes: this.#target.length };
  }

  /** Gives the three planes, which the next call overwrites. */
  pack(pixels: Uint8Array): Uint8Array {
    const { width, height, channels } = this.form;
    const [source, target] = [this.#source, this.#target];
    source.set(pixels);
    this.#kernel.code.toYuv420(
      source.byteOffset,
      width,
      height,
      channels.length,
      this.#masks,
      target.byteOffset,
    );
    return target;
  }
}
