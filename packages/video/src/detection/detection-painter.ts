import type { DeepReadonly } from '@hsdk/graph';
import { BoxPainter, type BoxStyle, pixelOf, toPixel } from '../drawing/box-painter.ts';
import { type TextMask, TextMasks } from '../drawing/text-masks.ts';
import { type ImageInfo, type ImageSpec, imageInfo } from '../image/spec.ts';
import { check } from '../options.ts';
import type { Box, Detection } from './detections.ts';

const fields = ['label', 'trackId', 'score'] as const;

/** How detections look. Without a `color`, each track has its own, or else each class. */
export interface DetectionStyle extends BoxStyle {
  /** What is written above a box, in order; `['label', 'trackId', 'score']` unless given. */
  readonly show?: readonly (typeof fields)[number][];
  /** In pixels; one for every 40 of the image's height, and at least 12, unless given. */
  readonly fontSize?: number;
}

type Color = NonNullable<BoxStyle['color']>;

const palette: readonly Color[] = [
  [0, 255, 0],
  [0, 200, 255],
  [255, 210, 0],
  [255, 110, 200],
  [255, 140, 40],
  [170, 150, 255],
  [0, 230, 180],
  [255, 100, 100],
];
const digits = [...'0123456789'];

/** What draws in one colour. */
interface Pen {
  readonly outline: BoxPainter;
  readonly background: readonly number[];
  readonly text: readonly number[];
}

/** Draws boxes with their labels on images of one size. Each text is rendered only once. */
export class DetectionPainter {
  readonly #image: ImageInfo;
  readonly #pens: readonly Pen[];
  readonly #show: NonNullable<DetectionStyle['show']>;
  readonly #masks: TextMasks;
  /** The first `#length` are the pieces of the caption that is being drawn. */
  readonly #caption: TextMask[] = [];
  #length = 0;
  /** The box that is being drawn, in pixels. */
  readonly #edges = { x0: 0, y0: 0, x1: 0, y1: 0 };

  constructor(options: ImageSpec & DetectionStyle) {
    const image = imageInfo(options);
    const { show = fields, fontSize = Math.max(12, Math.round(image.height / 40)) } = options;
    if (!Array.isArray(show)) check.refuse('show', show, "an array, as in ['label', 'score']");
    for (const field of show) check.choice('an entry of show', field, fields);
    check.integer('fontSize', fontSize, 4, 512);
    this.#image = image;
    this.#show = show;
    this.#masks = new TextMasks(fontSize, image.width);
    this.#pens = (options.color ? [options.color] : palette).map((color) => {
      const outline = new BoxPainter({ ...options, color });
      const [luma] = pixelOf(color, ['y']);
      const text = pixelOf(luma < 110 ? [255, 255, 255] : [0, 0, 0], image.channels);
      return { outline, background: pixelOf(color, image.channels), text };
    });
  }

  /** Loads the font now, which otherwise the first label does. */
  prepare(): void {
    if (this.#show.length > 0) this.#masks.of(' ');
  }

  /** Draws the outlines, and over them the labels, the first on top. */
  draw(pixels: Uint8Array, detections: readonly DeepReadonly<Detection>[]): void {
    for (let i = detections.length - 1; i >= 0; i--) {
      if (!this.#place(detections[i].box)) continue;
      const { x0, y0, x1, y1 } = this.#edges;
      this.#penOf(detections[i]).outline.drawPixels(pixels, x0, y0, x1, y1);
    }
    for (let i = detections.length - 1; i >= 0; i--) {
      if (this.#place(detections[i].box)) this.#drawCaption(pixels, detections[i]);
    }
  }

  /** Finds a box's edges, and says whether any of it is in the image. */
  #place({ left, top, right, bottom }: Readonly<Box>): boolean {
    if (Number.isNaN(right - left + bottom - top)) return false;
    const { width, height } = this.#image;
    const edges = this.#edges;
    edges.x0 = toPixel(Math.min(left, right), width) | 0;
    edges.x1 = toPixel(Math.max(left, right), width) | 0;
    edges.y0 = toPixel(Math.min(top, bottom), height) | 0;
    edges.y1 = toPixel(Math.max(top, bottom), height) | 0;
    return edges.x1 > edges.x0 && edges.y1 > edges.y0;
  }

  #penOf({ trackId, classId }: DeepReadonly<Detection>): Pen {
    return this.#pens[(trackId > 0 ? trackId - 1 : classId) % this.#pens.length];
  }

  /** Puts the caption above the box, and moves it as far as it takes to be in the image. */
  #drawCaption(pixels: Uint8Array, detection: DeepReadonly<Detection>): void {
    const { x0, y0 } = this.#edges;
    this.#compose(detection);
    let total = 0;
    for (let i = 0; i < this.#length; i++) total += this.#caption[i].width;
    const y = Math.max(0, y0 - this.#masks.height);
    let x = Math.max(0, Math.min(x0, this.#image.width - total));
    for (let i = 0; i < this.#length; i++) {
      this.#blend(pixels, this.#caption[i], x, y, this.#penOf(detection));
      x += this.#caption[i].width;
    }
  }

  #compose({ label, classId, trackId, score }: DeepReadonly<Detection>): void {
    this.#length = 0;
    for (const field of this.#show) {
      if (field === 'trackId' && trackId === 0) continue;
      if (field === 'score' && !(score >= 0 && score < 1e6)) continue;
      this.#write(' ');
      if (field === 'score') {
        this.#writeNumber(Math.round(100 * score));
        this.#write('%');
      } else if (field === 'trackId') {
        this.#write('#');
        this.#writeNumber(trackId);
      } else if (label === '') this.#writeNumber(classId);
      else this.#write(label);
    }
    if (this.#length > 0) this.#write(' ');
  }

  #write(text: string): void {
    this.#caption[this.#length++] = this.#masks.of(text);
  }

  #writeNumber(value: number): void {
    if (value >= 10) this.#writeNumber(Math.floor(value / 10));
    this.#write(digits[value % 10]);
  }

  #blend(pixels: Uint8Array, mask: TextMask, left: number, top: number, pen: Pen): void {
    const { width, height } = this.#image;
    const { background, text } = pen;
    const columns = Math.min(mask.width, width - left);
    const rows = Math.min(this.#masks.height, height - top);
    for (let y = 0; y < rows; y++) {
      let at = ((top + y) * width + left) * text.length;
      for (let x = 0; x < columns; x++) {
        const share = mask.coverage[y * mask.width + x];
        for (let c = 0; c < text.length; c++) {
          pixels[at++] = (text[c] * share + background[c] * (255 - share) + 127) / 255;
        }
      }
    }
  }
}
