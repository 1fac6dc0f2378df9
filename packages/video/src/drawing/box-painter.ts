import {
  type Channel,
  type ImageInfo,
  type ImageSpec,
  imageInfo,
  lumaShares,
  MAX_SIDE,
} from '../image/spec.ts';
import { check } from '../options.ts';

/** How outlines look. */
export interface BoxStyle {
  /** Red, green and blue, from 0 to 255; green unless given. */
  readonly color?: readonly [number, number, number];
  /** In pixels, inside the box; one for every 200 of the image's height, and at least 2, unless given. */
  readonly thickness?: number;
}

/** Draws the outlines of boxes on images of one size. */
export class BoxPainter {
  readonly #image: ImageInfo;
  readonly #pixel: readonly number[];
  readonly #thickness: number;

  constructor(options: ImageSpec & BoxStyle) {
    this.#image = imageInfo(options);
    if (this.#image.dtype !== 'u8') check.refuse('format', options.format, 'of 8 bits, to draw on');
    const { color = [0, 255, 0], thickness = Math.max(2, Math.round(options.height / 200)) } =
      options;
    if (color.length !== 3) check.refuse('color', color, '[red, green, blue]');
    for (const level of color) check.integer('a level of color', level, 0, 255);
    check.integer('thickness', thickness, 1, MAX_SIDE);
    this.#pixel = pixelOf(color, this.#image.channels);
    this.#thickness = thickness;
  }

  /** Draws one box, given as fractions of the image. What lies outside is clipped, and NaN draws nothing. */
  draw(pixels: Uint8Array, left: number, top: number, right: number, bottom: number): void {
    const { width, height } = this.#image;
    const x0 = toPixel(Math.min(left, right), width);
    const x1 = toPixel(Math.max(left, right), width);
    const y0 = toPixel(Math.min(top, bottom), height);
    const y1 = toPixel(Math.max(top, bottom), height);
    this.drawPixels(pixels, x0, y0, x1, y1);
  }

  /** Draws one box, given as whole pixels within the image. It ends before `x1` and `y1`. */
  drawPixels(pixels: Uint8Array, x0: number, y0: number, x1: number, y1: number): void {
    const edge = this.#thickness;
    this.#fill(pixels, x0, x1, y0, Math.min(y0 + edge, y1));
    this.#fill(pixels, x0, x1, Math.max(y1 - edge, y0), y1);
    this.#fill(pixels, x0, Math.min(x0 + edge, x1), y0, y1);
    this.#fill(pixels, Math.max(x1 - edge, x0), x1, y0, y1);
  }

  #fill(pixels: Uint8Array, x0: number, x1: number, y0: number, y1: number): void {
    const pixel = this.#pixel;
    for (let y = y0; y < y1; y++) {
      let at = (y * this.#image.width + x0) * pixel.length;
      for (let x = x0; x < x1; x++) for (let c = 0; c < pixel.length; c++) pixels[at++] = pixel[c];
    }
  }
}

/** A colour as the levels of a pixel's channels. */
export function pixelOf([r, g, b]: readonly number[], channels: readonly Channel[]): number[] {
  const y = Math.round(r * lumaShares.r + g * lumaShares.g + b * lumaShares.b);
  return channels.map((channel) => ({ r, g, b, y, a: 255 })[channel]);
}

/** The pixel edge that is nearest to a fraction of an extent, and within it. */
export function toPixel(fraction: number, extent: number): number {
  return Math.round(Math.min(1, Math.max(0, fraction)) * extent);
}
