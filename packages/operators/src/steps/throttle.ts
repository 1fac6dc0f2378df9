import {
  type ExecutionContext,
  type Outcome,
  type PayloadType,
  type Rate,
  seconds,
} from '@hsdk/graph';
import { periodOf } from '../arguments.ts';
import type { Step } from '../operator-types.ts';
import { StepOperator } from './step-operator.ts';

/** As for side inputs, a longer step back in time means that the stamps have started again. */
const resetAfter = seconds(1);

/**
 * Thins a stream to `rate`, going by capture times. The first sample passes, nothing is delayed, and
 * no two samples that pass are closer than half a period.
 */
export function throttle<P extends PayloadType>(type: P, rate: Rate): new () => Step<P> {
  const period = periodOf("throttle's rate", rate);
  return class Throttle extends StepOperator<P> {
    private passed = Number.POSITIVE_INFINITY;
    private due = Number.NEGATIVE_INFINITY;

    constructor() {
      super(type, type, rate);
    }

    compute(ctx: ExecutionContext): Outcome {
      const time = ctx.activationTime;
      // Counting from when a sample was due, not from when it came, keeps the rate: a period after
      // each would often just miss every third frame of 30 Hz, and so fall short of 10 Hz.
      if (time < this.passed - resetAfter) this.due = time + period;
      else if (time < Math.round(this.due)) return;
      else this.due = Math.max(this.due + period, time + period / 2);
      this.passed = time;
      return this.out.emit(this.in.selectedSample().unwrap().data);
    }
  };
}
