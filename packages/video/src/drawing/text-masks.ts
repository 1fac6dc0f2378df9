import { platform } from '#platform';
import { LABEL_FONTS, type TextCanvas } from '../platform/platform.ts';

/** How much of each pixel a line of text covers, from 0 to 255, row after row. */
export interface TextMask {
  readonly width: number;
  readonly coverage: Uint8Array;
}

/** The masks that are kept. More texts than this at once are merely drawn again. */
const MAX_KEPT = 1024;

/** Draws each text once with the platform's canvas, so that a frame costs only the blending. */
export class TextMasks {
  /** The height of every mask. */
  readonly height: number;
  readonly #masks = new Map<string, TextMask>();
  #canvas: TextCanvas | undefined;

  /** A text is cut at `maxWidth`. */
  constructor(
    private readonly fontSize: number,
    private readonly maxWidth: number,
  ) {
    this.height = Math.ceil(1.3 * fontSize);
  }

  /** The mask of a text. */
  of(text: string): TextMask {
    let mask = this.#masks.get(text);
    if (mask === undefined) {
      if (this.#masks.size === MAX_KEPT) this.#masks.clear();
      mask = this.#draw(text);
      this.#masks.set(text, mask);
    }
    return mask;
  }

  #draw(text: string): TextMask {
    const { fontSize, maxWidth, height } = this;
    // Skia takes a C string, and refuses one with a NUL in it.
    const line = text.replace(/\p{Cc}/gu, ' ');
    this.#canvas ??= platform.createCanvas(maxWidth, height);
    const canvas = this.#canvas;
    canvas.font = `${fontSize}px ${LABEL_FONTS}`;
    const width = Math.min(maxWidth, Math.ceil(canvas.measureText(line).width) || 1);
    canvas.clearRect(0, 0, maxWidth, height);
    canvas.fillText(line, 0, fontSize);
    const { data } = canvas.getImageData(0, 0, width, height);
    const coverage = new Uint8Array(width * height);
    for (let i = 0; i < coverage.length; i++) coverage[i] = data[4 * i + 3];
    return { width, coverage };
  }
}
