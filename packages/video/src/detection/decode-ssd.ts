import { Contract, Input, ns, onAligned, type TensorType, t } from '@hsdk/graph';
import type { TensorView } from '@hsdk/tensor';
import { check, checkNames } from '../options.ts';
import type { Candidates } from './candidates.ts';
import {
  DETECTION_OPTIONS,
  DetectionDecoder,
  type DetectionOptions,
  refuseOutput,
  tableExtent,
} from './decoder.ts';
import type { Box } from './detections.ts';

const layouts = ['scores', 'tensorflow', 'mlperf', 'torchvision'] as const;

/** Options of {@link DecodeSsd}. */
export interface DecodeSsdOptions extends DetectionOptions {
  /**
   * `'scores'`, the default, has a score for the background and for each class with every box. The
   * rest have one score and one class: `'mlperf'` with boxes as fractions, `'tensorflow'` the same
   * with y before x, and `'torchvision'` with boxes in pixels.
   */
  readonly layout?: (typeof layouts)[number];
}

/** A model's outputs come together, so the usual room to wait in would only enlarge its pools. */
const TOGETHER = { maxQueueDepth: 32 };

/** Turns the outputs of an SSD model into the detections in the original frame, best first. */
export class DecodeSsd extends DetectionDecoder {
  /** The model's output of scores. */
  readonly scores: Input<TensorType<'f32'>> = new Input(t.tensor({ dtype: 'f32' }), TOGETHER);
  /** The model's output of boxes. */
  readonly boxes: Input<TensorType<'f32'>> = new Input(t.tensor({ dtype: 'f32' }), TOGETHER);
  /** The class of each box, of any dtype. Layout `'scores'` has no such port. */
  declare readonly classes: Input<TensorType>;
  readonly #layout: (typeof layouts)[number];

  constructor(options: DecodeSsdOptions) {
    checkNames('DecodeSsd', options, [...DETECTION_OPTIONS, 'layout']);
    const layout = options?.layout ?? 'scores';
    check.choice('layout', layout, layouts);
    // A model that gives finished boxes has made its own choice among those that overlap.
    const maxIou = layout === 'scores' ? 0.45 : 1;
    const units = layout === 'torchvision' ? 'pixels' : 'fractions';
    super(options ?? {}, { threshold: 0.5, maxIou, units });
    this.#layout = layout;
    if (layout !== 'scores') this.classes = new Input(t.tensor(), TOGETHER);
  }

  override contract(): Contract {
    const ports = [this.scores, this.boxes, ...(this.classes ? [this.classes] : [])];
    return new Contract().trigger(onAligned({ ports, window: ns(0) }));
  }

  protected readCandidates(candidates: Candidates): void {
    const boxes = this.boxes.receiveData().unwrap();
    const scores = this.scores.receiveData().unwrap();
    if (tableExtent(boxes, 0) !== 4) {
      const cause = tableExtent(scores, 0) === 4 ? '; swap the flows into scores and boxes' : '';
      refuseOutput(`boxes is [${boxes.shape}], not [1,boxes,4]${cause}`);
    }
    if (this.#layout === 'scores') this.#readTable(scores, boxes.data, candidates);
    else this.#readLists(scores, boxes.data, candidates);
  }

  #readTable(scores: TensorView<'f32'>, boxes: Float32Array, candidates: Candidates): void {
    const { data, shape } = scores;
    const count = boxes.length / 4;
    const columns = tableExtent(scores, 0);
    if (columns < 2 || data.length !== count * columns) {
      refuseOutput(`scores is [${shape}], but layout 'scores' is [1,${count},1+classes]`);
    }
    this.checkClassCount(columns - 1, scores);
    for (let i = 0; i < count; i++) {
      for (let column = 1; column < columns; column++) {
        if (!(data[i * columns + column] > this.threshold)) continue;
        const candidate = candidates.add();
        candidate.score = data[i * columns + column];
        candidate.classId = column - 1;
        this.#readBox(boxes, 4 * i, candidate.box);
      }
    }
  }

  #readLists(scores: TensorView<'f32'>, boxes: Float32Array, candidates: Candidates): void {
    const classes = this.classes.receiveData().unwrap();
    const count = boxes.length / 4;
    if (scores.data.length !== count || classes.data.length !== count) {
      refuseOutput(
        `scores is [${scores.shape}] and classes [${classes.shape}], but there are ${count} boxes`,
      );
    }
    for (let i = 0; i < count; i++) {
      if (!(scores.data[i] > this.threshold)) continue;
      const classId = Number(classes.data[i]);
      if (classId !== classId >>> 0) refuseOutput(`classes holds ${classId}, which is no class`);
      const candidate = candidates.add();
      candidate.score = scores.data[i];
      candidate.classId = classId;
      this.#readBox(boxes, 4 * i, candidate.box);
    }
  }

  #readBox(boxes: Float32Array, at: number, box: Box): void {
    const x = this.#layout === 'tensorflow' ? 1 : 0;
    box.left = boxes[at + x];
    box.top = boxes[at + 1 - x];
    box.right = boxes[at + 2 + x];
    box.bottom = boxes[at + 3 - x];
  }
}
