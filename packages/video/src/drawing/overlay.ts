import {
  Contract,
  type Duration,
  exact,
  Input,
  type LoanOf,
  latestWithin,
  limits,
  Operator,
  Output,
  onEach,
  onWindow,
  seconds,
  type TensorType,
} from '@hsdk/graph';
import {
  type ImageFormat,
  type ImageSpec,
  imageBytes,
  imageInfo,
  imageType,
} from '../image/spec.ts';
import { check } from '../options.ts';

/** The images to draw on, and which boxes each one gets. */
export interface OverlayOptions extends ImageSpec {
  /** How long an image waits for the boxes with its own capture time; 10 s unless given. */
  readonly maxWait?: Duration;
  /** Makes no image wait: each gets the newest boxes, if they are no older than this. */
  readonly maxAge?: Duration;
}

/** Room for all of `maxWait` would be gigabytes, so images get this much, or else 8 places. */
const WAITING_BYTES = 2 ** 28;

/** How many lists of detections may wait for their images. The usual 8192 would take 200 MB. */
export const WAITING_LISTS = 256;

/** How many such images may wait for a model's results. */
export function waitingRoom(spec: ImageSpec<ImageFormat>): number {
  const fitting = Math.floor(WAITING_BYTES / imageBytes(imageInfo(spec)));
  return Math.min(Math.max(8, fitting), limits.queueDepth);
}

/** An operator that draws on a copy of each image what another input has for it. */
export abstract class Overlay extends Operator {
  /** The images to draw on. They are not changed. */
  readonly image: Input<TensorType<'u8'>>;
  /** A copy of each image, with the drawing. */
  readonly out: Output<TensorType<'u8'>>;

  constructor(private readonly options: OverlayOptions) {
    super();
    if (options.maxAge !== undefined && options.maxWait !== undefined) {
      check.refuse('maxWait', options.maxWait, 'left out when maxAge is given');
    }
    this.image = new Input(imageType(options), { maxQueueDepth: waitingRoom(options) });
    this.out = new Output(imageType(options));
  }

  /** The input with what is to be drawn. */
  protected abstract shapes(): Input;

  override contract(): Contract {
    const { maxAge, maxWait = seconds(10) } = this.options;
    const shapes = this.shapes();
    return maxAge === undefined
      ? new Contract().trigger(onWindow({ anchor: this.image, maxWait })).input(shapes, exact())
      : new Contract().trigger(onEach(this.image)).input(shapes, latestWithin({ maxAge }));
  }

  /** The selected image, in a slot of `out`. */
  protected copyImage(): LoanOf<TensorType<'u8'>> {
    const loan = this.out.allocateTensor().unwrap();
    loan.data.set(this.image.receiveData().unwrap().data);
    return loan;
  }
}
