import {
  type Duration,
  type ExecutionContext,
  type Outcome,
  Param,
  type PayloadType,
} from '@hsdk/graph';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { check } from '../arguments.ts';
import type { Step } from '../operator-types.ts';
import { StepOperator } from './step-operator.ts';

/** What {@link timeOffset} makes. */
export interface TimeOffset<P extends PayloadType> extends Step<P> {
  /** The offset. A run may change it, as a calibration improves. */
  readonly offsetNs: Param<StandardSchemaV1<Duration>>;
}

const wanted = 'whole nanoseconds, such as ms(-12.5)';

const duration: StandardSchemaV1<Duration> = {
  '~standard': {
    version: 1,
    vendor: 'hsdk',
    validate: (value) =>
      Number.isSafeInteger(value)
        ? { value: value as Duration }
        : { issues: [{ message: `must be ${wanted}` }] },
  },
};

/**
 * Adds `offset` to each capture time, and delays nothing. A sensor that stamps 12 ms late needs
 * `ms(-12)`.
 */
export function timeOffset<P extends PayloadType>(
  type: P,
  offset: Duration,
): new () => TimeOffset<P> {
  check.that(Number.isSafeInteger(offset), "timeOffset's offset", offset, wanted);
  check.duration("timeOffset's offset", offset, 'skew');
  return class OffsetTimes extends StepOperator<P> {
    readonly offsetNs = new Param(duration, {
      default: offset,
      mutable: 'runtime',
      description: 'Nanoseconds added to each capture time',
    });

    constructor() {
      super(type, type);
    }

    compute(ctx: ExecutionContext): Outcome {
      const { data } = this.in.selectedSample().unwrap();
      return this.out.emit(data, ctx.activationTime + this.offsetNs.value);
    }
  };
}
