import type { YuvMatrix } from '../ffmpeg/probe.ts';
import { Kernel, ZERO_LANE } from '../image/kernel.ts';
import { type ImageForm, imageBytes } from '../image/spec.ts';

/** The shares of red and of blue in luma. */
const matrices: Record<YuvMatrix, readonly [number, number]> = {
  bt601: [0.299, 0.114],
  bt709: [0.2126, 0.0722],
};

/**
 * Converts frames from YUV 4:2:0 after they have come up the pipe. That halves the bytes, and takes
 * the work off the one thread of ffmpeg's that every frame must pass through.
 */
export class YuvUnpacker {
  /** Where a frame's three planes go. */
  readonly planes: Uint8Array;
  readonly #kernel = new Kernel();
  readonly #shares: number;
  readonly #masks: number;
  readonly #target: Uint8Array;

  constructor(
    private readonly form: ImageForm,
    readonly matrix: YuvMatrix,
  ) {
    const kernel = this.#kernel;
    const { channels, width, height } = form;
    const [red, blue] = matrices[matrix];
    const green = 1 - red - blue;
    const shares = [1 - red, (-blue * (1 - blue)) / green, (-red * (1 - red)) / green, 1 - blue];
    this.#shares = kernel.store(
      Int16Array.from(shares, (it) => Math.round(it * (510 / 224) * 8192)),
    );
    const masks = new Int8Array(channels.length * 64).map((_, i) => {
      const byte = (i >> 6) * 16 + (i & 15);
      const name = 'rgba'[(i >> 4) & 3];
      const fills = channels[byte % channels.length] === name;
      if (name === 'a') return fills ? 0xff : 0;
      return fills ? Math.floor(byte / channels.length) : ZERO_LANE;
    });
    this.#masks = kernel.store(masks);
    const bytes = width * height * 1.5;
    const [source, target] = [kernel.reserve(bytes), kernel.reserve(imageBytes(form))];
    this.planes = new Uint8Array(kernel.buffer, source, bytes);
    this.#target = new Uint8Array(kernel.buffer, target, imageBytes(form));
  }

  /** Whether images of this form can be made. */
  static accepts({ width, height, format }: ImageForm): boolean {
    return format !== 'gray' && width >= 16 && width % 2 === 0 && height % 2 === 0;
  }

  /** Converts what `planes` holds into `pixels`. */
  unpack(pixels: Uint8Array): void {
    const { width, height, channels } = this.form;
    const [from, to] = [this.planes.byteOffset, this.#target.byteOffset];
    this.#kernel.code.fromYuv420(
      from,
      width,
      height,
      this.#shares,
      channels.length,
      this.#masks,
      to,
    );
    pixels.set(this.#target);
  }
}
