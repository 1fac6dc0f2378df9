import { fail, type Result } from '@hsdk/diagnostics';
import {
  Contract,
  type Duration,
  exact,
  Input,
  latestWithin,
  limits,
  Operator,
  Output,
  onEach,
  onWindow,
  seconds,
  type TensorType,
  t,
} from '@hsdk/graph';
import { checkNames, refuseOption } from '../options.ts';
import { BoxPainter, type BoxStyle } from './box-painter.ts';
import { type ImageSpec, imageBytes, imageForm, imageType } from './spec.ts';

/** Options of {@link DrawBoxes}. */
export interface DrawBoxesOptions extends ImageSpec, BoxStyle {
  /** How long an image waits for the boxes with its own capture time; 10 s unless given. */
  readonly maxWait?: Duration;
  /** Makes no image wait: each gets the newest boxes, if they are no older than this. */
  readonly maxAge?: Duration;
}

/** Room for all of `maxWait` would be gigabytes, so images get this much, or else 8 places. */
const WAITING_BYTES = 2 ** 28;

/** Emits a copy of every image, with its boxes drawn on it if it has any. */
export class DrawBoxes extends Operator {
  readonly image: Input<TensorType<'u8'>>;
  /** A row per box: left, top, right and bottom as fractions of the image, then anything else. */
  readonly boxes: Input<TensorType<'f32'>> = new Input(t.tensor({ dtype: 'f32' }));
  readonly out: Output<TensorType<'u8'>>;
  readonly #painter: BoxPainter;

  constructor(private readonly options: DrawBoxesOptions) {
    super();
    checkNames('DrawBoxes', options, ['color', 'thickness', 'maxWait', 'maxAge']);
    if (options.maxAge !== undefined && options.maxWait !== undefined) {
      refuseOption('maxWait', options.maxWait, 'left out when maxAge is given');
    }
    this.#painter = new BoxPainter(options);
    const fitting = Math.floor(WAITING_BYTES / imageBytes(imageForm(options)));
    const maxQueueDepth = Math.min(Math.max(8, fitting), limits.queueDepth);
    this.image = new Input(imageType(options), { maxQueueDepth });
    this.out = new Output(imageType(options));
  }

  override contract(): Contract {
    const { maxAge, maxWait = seconds(10) } = this.options;
    return maxAge === undefined
      ? new Contract().trigger(onWindow({ anchor: this.image, maxWait })).input(this.boxes, exact())
      : new Contract().trigger(onEach(this.image)).input(this.boxes, latestWithin({ maxAge }));
  }

  compute(): Result {
    const loan = this.out.allocateTensor().unwrap();
    const pixels = loan.data;
    pixels.set(this.image.receiveData().unwrap().data);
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
