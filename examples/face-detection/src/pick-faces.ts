import type { Result } from '@hsdk/diagnostics';
import { Contract, Input, ns, Operator, Output, onAligned, t } from '@hsdk/graph';
import { bestProposals } from './suppression.ts';
import { outputs, PROPOSALS } from './ultraface.ts';

/** A row per face: left, top, right and bottom as fractions of the frame, then the score. */
export const Faces = t.tensor({ dtype: 'f32', shape: [{ max: PROPOSALS }, 5] });

/** Turns the model's proposals for a frame into its faces, of which there may be none. */
export class PickFaces extends Operator {
  readonly scores = new Input(outputs.scores);
  readonly boxes = new Input(outputs.boxes);
  readonly faces = new Output(Faces);

  constructor(private readonly threshold: number) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onAligned({ ports: [this.scores, this.boxes], window: ns(0) }));
  }

  compute(): Result {
    const scores = this.scores.receiveData().unwrap().data;
    const boxes = this.boxes.receiveData().unwrap().data;
    const best = bestProposals(scores, boxes, this.threshold);
    const loan = this.faces.allocateTensor([best.length, 5]).unwrap();
    for (const [row, i] of best.entries()) {
      loan.data.set(boxes.subarray(4 * i, 4 * i + 4), 5 * row);
      loan.data[5 * row + 4] = scores[2 * i + 1];
    }
    return this.faces.emit(loan);
  }
}
