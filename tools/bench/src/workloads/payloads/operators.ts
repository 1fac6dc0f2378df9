import type { Result } from '@hsdk/diagnostics';
import { Contract, Input, Operator, Output, onReady } from '@hsdk/graph';
import type { Arrivals } from '../arrivals.ts';
import { type Payload, type PayloadName, payloadNamed } from './table.ts';

/** Emits `count` values of a payload, as fast as they go. */
export class Produce extends Operator {
  readonly out: Output;
  private readonly payload: Payload;
  private index = 0;

  constructor(
    name: PayloadName,
    private readonly count: number,
  ) {
    super();
    this.payload = payloadNamed(name);
    this.out = new Output(this.payload.type);
  }

  override contract(): Contract {
    return new Contract().trigger(onReady()).completeAfter(this.count);
  }

  compute(): Result {
    return this.out.emit(this.payload.make(this.index++));
  }
}

/** Takes each value with its metadata: to keep, unless its payload says otherwise. */
export class Consume extends Operator {
  readonly in: Input;
  private readonly payload: Payload;

  constructor(
    name: PayloadName,
    private readonly arrivals: Arrivals,
  ) {
    super();
    this.payload = payloadNamed(name);
    this.in = new Input(this.payload.type);
  }

  compute(): void {
    const sample = this.payload.isBorrowed ? this.in.selectedSample() : this.in.receive();
    const { data, captureTime, sequence } = sample.unwrap();
    const index = this.payload.indexOf(data);
    this.arrivals.index(index === sequence && Number.isFinite(captureTime) ? index : -1);
  }
}
