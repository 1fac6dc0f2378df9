import { Input, type TensorType, t } from '@hsdk/graph';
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

/** Options of {@link DecodeYolo}. */
export interface DecodeYoloOptions extends DetectionOptions {
  /**
   * The output's layout, named for the version that brought it in. `'v5'` is `[1, boxes, 5 + classes]`.
   * `'v8'` is `[1, 4 + classes, boxes]`. `'v10'` is `[1, boxes, 6]`, as is any export with NMS inside.
   */
  readonly layout: 'v5' | 'v8' | 'v10';
}

const shapes = { v5: '[1,boxes,5+classes]', v8: '[1,4+classes,boxes]', v10: '[1,boxes,6]' };

/** Turns the output of a YOLO model into the detections in the original frame, best first. */
export class DecodeYolo extends DetectionDecoder {
  /** The model's output. */
  readonly in: Input<TensorType<'f32'>> = new Input(t.tensor({ dtype: 'f32' }));
  readonly #layout: DecodeYoloOptions['layout'];
  /** For each box of a `'v8'` output, where its best score above the threshold is, or 0. */
  #bestAt = new Int32Array(0);

  constructor(options: DecodeYoloOptions) {
    checkNames('DecodeYolo', options, [...DETECTION_OPTIONS, 'layout']);
    check.choice('layout', options?.layout, Object.keys(shapes));
    // A model that gives finished boxes has made its own choice among those that overlap.
    const maxIou = options.layout === 'v10' ? 1 : 0.45;
    super(options, { threshold: 0.25, maxIou, units: 'pixels' });
    this.#layout = options.layout;
  }

  protected readCandidates(candidates: Candidates): void {
    const tensor = this.in.receiveData().unwrap();
    const rows = tableExtent(tensor, 1);
    const columns = tableExtent(tensor, 0);
    if (this.#layout === 'v8' && rows > 4) {
      this.checkClassCount(rows - 4, tensor);
      this.#readV8(tensor.data, columns, candidates);
    } else if (this.#layout === 'v5' && columns > 5) {
      this.checkClassCount(columns - 5, tensor);
      this.#readV5(tensor.data, columns - 5, candidates);
    } else if (this.#layout === 'v10' && columns === 6) {
      this.#readV10(tensor, candidates);
    } else {
      const layout = this.#layout;
      refuseOutput(`the output is [${tensor.shape}], but layout '${layout}' is ${shapes[layout]}`);
    }
  }

  #readV8(data: Float32Array, boxes: number, candidates: Candidates): void {
    if (this.#bestAt.length !== boxes) this.#bestAt = new Int32Array(boxes);
    const bestAt = this.#bestAt.fill(0);
    const { threshold } = this;
    // In the order of memory: one box's scores lie a whole row apart.
    for (let at = 4 * boxes, end = data.length; at < end; at++) {
      if (!(data[at] > threshold)) continue;
      const i = at % boxes;
      if (bestAt[i] === 0 || data[at] > data[bestAt[i]]) bestAt[i] = at;
    }
    for (let i = 0; i < boxes; i++) {
      if (bestAt[i] === 0) continue;
      const candidate = candidates.add();
      candidate.score = data[bestAt[i]];
      candidate.classId = Math.floor(bestAt[i] / boxes) - 4;
      readCentred(data, i, boxes, candidate.box);
    }
  }

  #readV5(data: Float32Array, classes: number, candidates: Candidates): void {
    for (let at = 0; at < data.length; at += 5 + classes) {
      const objectness = data[at + 4];
      if (!(objectness > this.threshold)) continue;
      const classId = argMax(data, at + 5, classes);
      const score = objectness * data[at + 5 + classId];
      if (!(score > this.threshold)) continue;
      const candidate = candidates.add();
      candidate.score = score;
      candidate.classId = classId;
      readCentred(data, at, 1, candidate.box);
    }
  }

  #readV10({ data, shape }: TensorView<'f32'>, candidates: Candidates): void {
    for (let at = 0; at < data.length; at += 6) {
      if (!(data[at + 4] > this.threshold)) continue;
      const classId = data[at + 5];
      if (classId !== classId >>> 0) {
        refuseOutput(`the last column of [${shape}] holds ${classId}, which is no class`);
      }
      const candidate = candidates.add();
      candidate.score = data[at + 4];
      candidate.classId = classId;
      candidate.box.left = data[at];
      candidate.box.top = data[at + 1];
      candidate.box.right = data[at + 2];
      candidate.box.bottom = data[at + 3];
    }
  }
}

/** The index of the greatest of `count` values. Of equals it gives the first. */
function argMax(data: Float32Array, first: number, count: number): number {
  let best = 0;
  let greatest = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < count; i++) {
    if (data[first + i] > greatest) {
      greatest = data[first + i];
      best = i;
    }
  }
  return best;
}

/** Reads a centre, a width and a height, which lie `step` apart. */
function readCentred(data: Float32Array, at: number, step: number, box: Box): void {
  const width = data[at + 2 * step];
  const height = data[at + 3 * step];
  box.left = data[at] - width / 2;
  box.top = data[at + step] - height / 2;
  box.right = box.left + width;
  box.bottom = box.top + height;
}
