import { type Result, RuntimeError } from '@hsdk/diagnostics';
import { type ExecutionContext, Operator, Output } from '@hsdk/graph';
import type { TensorView } from '@hsdk/tensor';
import {
  type Conversion,
  type ConvertOptions,
  type Normalization,
  planConversion,
} from '../image/conversion.ts';
import type { ImageFormat } from '../image/spec.ts';
import { check } from '../options.ts';
import { tokens } from '../tokens.ts';
import { Candidates } from './candidates.ts';
import { type Box, copyDetection, Detection, Detections } from './detections.ts';

/** What every decoder of a model's boxes takes. */
export interface DetectionOptions {
  /** The options of the `NormalizeImage` or `ConvertImage` before the model, whose work is undone. */
  readonly input: ConvertOptions<ImageFormat> & Normalization;
  /** What the model's boxes are measured in, of its own input; as is usual for the layout unless given. */
  readonly units?: 'pixels' | 'fractions';
  /** The name of each class. */
  readonly labels?: readonly string[];
  /** The score that a detection must exceed; 0.25 for YOLO and 0.5 for SSD unless given. */
  readonly threshold?: number;
  /** Of two boxes that overlap by more than this, only the better is kept; 0.45 unless given. */
  readonly maxIou?: number;
  /** Whether that also holds for boxes of different classes. */
  readonly acrossClasses?: boolean;
}

/** The names of {@link DetectionOptions}. */
export const DETECTION_OPTIONS = [
  'input',
  'units',
  'labels',
  'threshold',
  'maxIou',
  'acrossClasses',
] as const;

/** Rounding can carry a probability a little past 1. */
const MAX_SCORE = 1.01;
/** A box may reach past the image, but one that reaches this many images past it is in pixels. */
const MAX_FRACTION = 8;
/** No model finds an object within this many pixels of the corner, and nothing else. */
const MIN_PIXELS = 2;

type Defaults = Required<Pick<DetectionOptions, 'threshold' | 'maxIou' | 'units'>>;

/** Turns a model's outputs into {@link Detections}. A subclass reads the candidates out of them. */
export abstract class DetectionDecoder extends Operator {
  /** The detections of each frame, best first. */
  readonly out = new Output(Detections);
  protected readonly threshold: number;
  readonly #conversion: Conversion;
  readonly #inPixels: boolean;
  readonly #unitsAreAssumed: boolean;
  readonly #labels: readonly string[] | undefined;
  readonly #maxIou: number;
  readonly #acrossClasses: boolean;
  readonly #candidates = new Candidates();
  readonly #best = Detection.create();
  readonly #detections: Detections = [];
  #truncatedFrames = 0;

  constructor(options: DetectionOptions, defaults: Defaults) {
    super();
    const { input, labels, threshold = defaults.threshold, maxIou = defaults.maxIou } = options;
    if (!input?.from) {
      check.refuse('input', input, "the options of the operator that makes the model's input");
    }
    check.number('threshold', threshold, 0, 1);
    check.number('maxIou', maxIou, 0, 1);
    if (labels !== undefined) checkLabels(labels);
    const { units = defaults.units } = options;
    check.choice('units', units, ['pixels', 'fractions']);
    this.#conversion = planConversion(input, input);
    this.#inPixels = units === 'pixels';
    this.#unitsAreAssumed = options.units === undefined;
    this.threshold = threshold;
    this.#labels = labels;
    this.#maxIou = maxIou;
    this.#acrossClasses = options.acrossClasses === true;
  }

  /** Adds every box above the threshold, in the model's own units. */
  protected abstract readCandidates(candidates: Candidates): void;

  compute(ctx: ExecutionContext): Result {
    const candidates = this.#candidates;
    const detections = Detections.resize(this.#detections, 0);
    candidates.clear();
    this.readCandidates(candidates);
    if (this.#unitsAreAssumed) this.#checkUnits(candidates.furthestEdge);
    candidates.sort();
    const best = this.#best;
    for (;;) {
      const candidate = candidates.next(this.#maxIou, this.#acrossClasses);
      if (candidate === undefined) break;
      copyDetection(candidate, best);
      if (best.score > MAX_SCORE) {
        refuseOutput(`the model gave a score of ${best.score}, which is no probability`);
      }
      if (!this.#moveToFrame(best.box)) continue;
      if (detections.length === Detections.max) {
        this.#warnOfTruncation(ctx);
        break;
      }
      best.label = this.#labels?.[best.classId] ?? '';
      Detections.resize(detections, detections.length + 1);
      copyDetection(best, detections[detections.length - 1]);
    }
    return this.out.emit(detections);
  }

  /** Refuses an output that scores another number of classes than there are labels. */
  protected checkClassCount(count: number, tensor: TensorView): void {
    const labels = this.#labels?.length ?? count;
    if (count < 1 || labels === count) return;
    refuseOutput(`[${tensor.shape}] is read as ${count} classes, but there are ${labels} labels`);
  }

  /** Refuses boxes that make sense only in the other units. */
  #checkUnits(furthestEdge: number): void {
    const isWrong = this.#inPixels
      ? furthestEdge > 0 && furthestEdge <= MIN_PIXELS
      : furthestEdge > MAX_FRACTION;
    if (!isWrong) return;
    const [assumed, likely] = this.#inPixels ? ['pixels', 'fractions'] : ['fractions', 'pixels'];
    refuseOutput(
      `the boxes reach to ${furthestEdge.toFixed(2)}, but this layout has ${assumed}; if the model gives ${likely}, pass units: '${likely}'`,
    );
  }

  /** Undoes the letterbox, the resize and the crop. Says whether any of the box is in the picture. */
  #moveToFrame(box: Box): boolean {
    const { from, crop, to, placement } = this.#conversion;
    const { x, y, width, height } = placement;
    if (!this.#inPixels) {
      box.left *= to.width;
      box.right *= to.width;
      box.top *= to.height;
      box.bottom *= to.height;
    }
    box.left = (crop.x + clip((box.left - x) / width) * crop.width) / from.width;
    box.right = (crop.x + clip((box.right - x) / width) * crop.width) / from.width;
    box.top = (crop.y + clip((box.top - y) / height) * crop.height) / from.height;
    box.bottom = (crop.y + clip((box.bottom - y) / height) * crop.height) / from.height;
    return box.right > box.left && box.bottom > box.top;
  }

  #warnOfTruncation({ log, path }: ExecutionContext): void {
    // The first, the tenth, the hundredth and so on.
    if (!Number.isInteger(Math.log10(++this.#truncatedFrames))) return;
    log.warn(
      `${path} kept only the best ${Detections.max} detections, in ${this.#truncatedFrames} frames so far; raise its threshold`,
    );
  }
}

function clip(fraction: number): number {
  return Math.min(1, Math.max(0, fraction));
}

function checkLabels(labels: readonly string[]): void {
  if (!Array.isArray(labels)) check.refuse('labels', labels, "an array, as in ['cat', 'dog']");
  for (const label of labels) {
    if (!Detection.fields.label.accepts(label)) {
      check.refuse('a label', label, 'a string of at most 64 bytes');
    }
  }
}

/** Fails the run for a model's output that is not what the decoder was told to expect. */
export function refuseOutput(problem: string): never {
  throw new RuntimeError('Incompatible', problem, { token: tokens.VIDEO_DETECTIONS_UNREADABLE });
}

/** The extent of the last axis but `fromEnd`, or 0 unless the tensor is one image's table. */
export function tableExtent({ shape, data }: TensorView, fromEnd: 0 | 1): number {
  const rank = shape.length;
  const isTable = rank >= 2 && shape[rank - 2] * shape[rank - 1] === data.length;
  return isTable ? shape[rank - 1 - fromEnd] : 0;
}
