import {
  Contract,
  type ExecutionContext,
  Input,
  ms,
  Operator,
  type Outcome,
  Output,
  onReady,
  t,
} from '@hsdk/graph';
import type { Checksum } from './checksum.ts';

/** A source that runs `count` times, whenever its outputs have room. */
export abstract class CountedSource extends Operator {
  protected index = 0;

  constructor(private readonly count: number) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onReady()).completeAfter(this.count);
  }
}

/** Emits 0, 1, 2 and so on, stamped `period` apart from `offset`. */
export class Counter extends CountedSource {
  readonly out = new Output(t.i32);

  constructor(
    count: number,
    private readonly period: number = ms(1),
    private readonly offset: number = 0,
  ) {
    super(count);
  }

  compute(): Outcome {
    const index = this.index++;
    return this.out.emit(index, this.offset + index * this.period);
  }
}

/** An operator from integers to integers. */
export abstract class Stage extends Operator {
  readonly in = new Input(t.i32);
  readonly out = new Output(t.i32);
}

/** Adds each integer and its capture time to a checksum. */
export class Sum extends Operator {
  readonly in = new Input(t.i32);

  constructor(private readonly sum: Checksum) {
    super();
  }

  compute(ctx: ExecutionContext): void {
    this.sum.add(this.in.receiveData().unwrap(), ctx.activationTime);
  }
}
