import { fail, type Result } from '@hsdk/diagnostics';
import { Input, type TensorType, t } from '@hsdk/graph';
import { checkNames } from '../options.ts';
import { BoxPainter, type BoxStyle } from './box-painter.ts';
import { Overlay, type OverlayOptions } from './overlay.ts';

/** Options of {@link DrawBoxes}. */
export interface DrawBoxesOptions extends OverlayOptions, BoxStyle {}

/** Emits a copy of every image, with its boxes drawn on it if it has any. */
export class DrawBoxes extends Overlay {
  /** A row per box: left, top, right and bottom as fractions of the image, then anything else. */
  readonly boxes: Input<TensorType<'f32'>> = new Input(t.tensor({ dtype: 'f32' }));
  readonly #painter: BoxPainter;

  constructor(options: DrawBoxesOptions) {
    checkNames('DrawBoxes', options, ['color', 'thickness', 'maxWait', 'maxAge']);
    super(options);
    this.#painter = new BoxPainter(options);
  }

  protected shapes(): Input {
    return this.boxes;
  }

  compute(): Result {
    const loan = this.copyImage();
    const pixels = loan.data;
    const boxes = this.boxes.receiveData();
    if (boxes.ok) {
      const { data, shape } = boxes.value;
      const columns = shape.at(-1) ?? 0;
      if (columns < 4) {
        return fail(
          'Incompatible',
          `boxes are f32[${shape}], but a row needs left, top, right and bottom`,
        );
      }
      for (let at = 0; at < data.length; at += columns) {
        this.#painter.draw(pixels, data[at], data[at + 1], data[at + 2], data[at + 3]);
      }
    }
    return this.out.emit(loan);
  }
}
