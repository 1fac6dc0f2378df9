import type { InputState, MissingReason } from '@hsdk/graph';
import { MOMENT_BYTES, reasons, SELECTION_BYTES, states } from '../../format/entries.ts';

/** Where an entry's body lies. */
export interface Body {
  readonly view: DataView;
  readonly at: number;
  readonly end: number;
}

/** Walks over what each input gave to a recorded activation, and is each of those in turn. */
export class SelectionCursor {
  /** The input's place among the recorded ones, and how many samples it gave. */
  input = -1;
  count = 0;
  private readonly view: DataView;
  private readonly last: number;
  private at = 0;
  private end: number;

  /** Takes the body of a `Began`. */
  constructor({ view, at, end }: Body) {
    this.view = view;
    this.end = at + MOMENT_BYTES;
    this.last = end;
  }

  next(): boolean {
    if (this.end >= this.last) return false;
    this.input++;
    this.at = this.end;
    this.count = this.view.getUint32(this.at + 2, true);
    this.end = this.at + SELECTION_BYTES + 8 * this.count;
    return true;
  }

  get state(): InputState {
    return states[this.view.getUint8(this.at)];
  }

  get reason(): MissingReason | undefined {
    return reasons[this.view.getUint8(this.at + 1)];
  }

  get from(): number {
    return this.view.getFloat64(this.at + 6, true);
  }

  sequence(index: number): number {
    return this.view.getFloat64(this.at + SELECTION_BYTES + 8 * index, true);
  }
}
