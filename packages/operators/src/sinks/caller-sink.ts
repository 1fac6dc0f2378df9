import {
  Input,
  isTensorType,
  Operator,
  type PayloadType,
  type Received,
  type Sample,
} from '@hsdk/graph';
import type { Tensor } from '@hsdk/tensor';

/** A sink that hands samples to the caller's own code. On a worker that code would see none. */
export abstract class CallerSink<P extends PayloadType> extends Operator {
  static readonly callerThreadOnly = true;
  readonly in: Input<P>;
  readonly #clones: boolean;

  constructor(type: P) {
    super();
    this.in = new Input(type);
    this.#clones = isTensorType(type);
  }

  /** This activation's value, good for ever. */
  protected keepData(): Received<P> {
    const data = this.in.receiveData().unwrap();
    return this.#clones ? (data as Tensor).clone() : data;
  }

  /** This activation's sample, good for ever. */
  protected keepSample(): Sample<Received<P>> {
    const { captureTime, sequence } = this.in.selectedSample().unwrap();
    return { data: this.keepData(), captureTime, sequence };
  }
}
