import {
  Contract,
  type ExecutionContext,
  Input,
  ns,
  Operator,
  Output,
  onAligned,
  type TensorType,
  t,
} from '@hsdk/graph';
import { maxTensorBytes } from '@hsdk/tensor';
import { WAITING_LISTS, waitingRoom } from '../drawing/overlay.ts';
import type { Normalization } from '../image/conversion.ts';
import { imageType, type Samples } from '../image/spec.ts';
import { check } from '../options.ts';
import { type CropOptions, ImageCropper } from '../resampling/cropper.ts';
import { Detections } from './detections.ts';

/** Options of {@link CropDetections}. */
export interface CropDetectionsOptions extends CropOptions, Normalization {
  /** `false` gives whole levels, as `ConvertImage` does, where the default is `NormalizeImage`'s floats. */
  readonly normalize?: boolean;
  /** The most crops of one frame; as many as fit in 128 MiB, and at least 8, unless given. */
  readonly max?: number;
}

/** The pool needs a slot for every crop of one frame. */
const FRAME_BYTES = 2 ** 27;

/** The frames that can wait for their detections: two seconds of most cameras. */
const WAITING_FRAMES = 64;

/**
 * Stands in for `split`: emits the number of a frame's detections on `count`, and then a crop of
 * each on `item`, all with the frame's capture time.
 */
export class CropDetections extends Operator {
  /** The frames to cut the crops from. */
  readonly image: Input<TensorType>;
  /** What was detected in each frame. */
  readonly detections = new Input(Detections, { maxQueueDepth: WAITING_LISTS });
  /**
   * The crops. Their dtype follows the options, so `compile` checks the flow, and not TypeScript.
   */
  readonly item: Output<TensorType<never>>;
  /** How many crops the frame gives. Connect it to the `count` of `gather`. */
  readonly count = new Output(t.u32);
  readonly #cropper: ImageCropper;
  #truncatedFrames = 0;

  constructor(options: CropDetectionsOptions) {
    super();
    const { normalize = true, max, ...rest } = options ?? {};
    const { mean, std, ...crop } = rest;
    // Without normalising, a mean or std stays among the options, and is refused there.
    this.#cropper = normalize ? new ImageCropper(crop, { mean, std }) : new ImageCropper(rest);
    const type = this.#cropper.outputType;
    const fitting = Math.floor(FRAME_BYTES / (maxTensorBytes(type.spec) as number));
    const maxEmitsPerCompute = max ?? Math.min(Detections.max, Math.max(8, fitting));
    check.integer('max', maxEmitsPerCompute, 1, Detections.max);
    this.image = new Input(imageType(options.from), {
      queueDepth: Math.min(WAITING_FRAMES, waitingRoom(options.from)),
    });
    this.item = new Output(type as TensorType<never>, { maxEmitsPerCompute });
  }

  override contract(): Contract {
    const ports = [this.image, this.detections];
    return new Contract().trigger(onAligned({ ports, window: ns(0) }));
  }

  compute(ctx: ExecutionContext): void {
    const pixels = this.image.receiveData().unwrap().data as Samples;
    const { data: detections } = this.detections.selectedSample().unwrap();
    const count = Math.min(detections.length, this.item.maxEmitsPerCompute);
    // The first time, the tenth, the hundredth and so on.
    if (count < detections.length && Number.isInteger(Math.log10(++this.#truncatedFrames))) {
      ctx.log.warn(
        `${ctx.path} cropped only the first ${count} detections, in ${this.#truncatedFrames} frames so far; raise its max`,
      );
    }
    this.count.emit(count).unwrap();
    for (let i = 0; i < count; i++) {
      const loan = this.item.allocateTensor().unwrap();
      this.#cropper.crop(pixels, detections[i].box, loan.data as Samples | Float32Array);
      this.item.emit(loan).unwrap();
    }
  }
}
