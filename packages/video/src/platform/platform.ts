/** The part of the canvas API that draws a line of text. */
export type TextCanvas = Pick<
  OffscreenCanvasRenderingContext2D,
  'font' | 'measureText' | 'fillText' | 'getImageData' | 'clearRect'
>;

/** What differs between Node and a browser. `#platform` is the one that applies. */
export interface Platform {
  /** A transparent canvas, on which {@link LABEL_FONTS} can be used. */
  createCanvas(width: number, height: number): TextCanvas;
}

/** The font that comes with the package, and then the system's. */
export const LABEL_FONTS = '"DejaVu Sans", sans-serif';
