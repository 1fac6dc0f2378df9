import type { Result } from '@hsdk/diagnostics';
import { Input } from '@hsdk/graph';
import { Overlay, type OverlayOptions, WAITING_LISTS } from '../drawing/overlay.ts';
import { checkNames } from '../options.ts';
import { DetectionPainter, type DetectionStyle } from './detection-painter.ts';
import { Detections } from './detections.ts';

/** Options of {@link DrawDetections}. */
export interface DrawDetectionsOptions extends OverlayOptions, DetectionStyle {}

/** Emits a copy of every image, with the boxes and labels of its detections drawn on it. */
export class DrawDetections extends Overlay {
  /** What to draw on the image of the same capture time. */
  readonly detections = new Input(Detections, { maxQueueDepth: WAITING_LISTS });
  readonly #painter: DetectionPainter;

  constructor(options: DrawDetectionsOptions) {
    const style = ['color', 'thickness', 'show', 'fontSize'] as const;
    checkNames('DrawDetections', options, [...style, 'maxWait', 'maxAge']);
    super(options);
    this.#painter = new DetectionPainter(options);
  }

  override start(): void {
    this.#painter.prepare();
  }

  protected shapes(): Input {
    return this.detections;
  }

  compute(): Result {
    const loan = this.copyImage();
    const found = this.detections.selectedSample();
    if (found.ok) this.#painter.draw(loan.data, found.value.data);
    return this.out.emit(loan);
  }
}
