import {
  type Duration,
  type ExecutionContext,
  Input,
  ns,
  Operator,
  type PayloadType,
} from '@hsdk/graph';

/** The ages that one run saw. Being a class instance, it is shared with the operator, not copied. */
export class Ages {
  readonly all: number[] = [];

  /** The age that this fraction of the samples did not pass. */
  at(fraction: number): Duration {
    return ns(Float64Array.from(this.all).sort()[Math.ceil(fraction * this.all.length) - 1]);
  }
}

/** Notes how long after its capture each sample arrives. */
export class Latency extends Operator {
  readonly in: Input;

  constructor(
    type: PayloadType,
    private readonly ages: Ages,
  ) {
    super();
    this.in = new Input(type);
  }

  compute(ctx: ExecutionContext): void {
    this.ages.all.push(ctx.clock.now() - ctx.activationTime);
  }
}
