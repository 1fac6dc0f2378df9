import { OK } from '@hsdk/diagnostics';
import type { ExecutionContext, Operator, Time } from '@hsdk/graph';
import { Gate } from '../kernel/gate.ts';
import type { Node } from '../kernel/node.ts';
import { isPromise } from '../kernel/outcome.ts';
import type { Audience } from './audience.ts';
import type { Activation, Selection } from './observer.ts';

const reading = new Float64Array(1);

/** Stands in for an operator, and tells the observers of each call of `compute()` and `finish()`. */
export class WatchedOperator implements Activation {
  readonly operator: number;
  operation: 'compute' | 'finish' = 'compute';
  startMs = Number.NaN;
  endMs = Number.NaN;
  failed = false;
  readonly start: Operator['start'];
  readonly stop: Operator['stop'];
  readonly finish: ((context: ExecutionContext) => unknown) | undefined;
  private readonly instance: Operator;

  constructor(
    private readonly node: Node,
    readonly inputs: readonly Selection[],
    private readonly audience: Audience,
  ) {
    const { instance } = node.built;
    this.operator = node.plan.id;
    this.instance = instance;
    this.start = instance.start?.bind(instance);
    this.stop = instance.stop?.bind(instance);
    this.finish = instance.finish && ((context) => this.call('finish', context));
  }

  get time(): Time {
    // Read from the field, since merging it with a call's result would box it.
    if (Number.isNaN(this.node.time)) this.node.activationTime();
    return this.node.time;
  }

  get degraded(): boolean {
    return this.node.degraded;
  }

  get interrupted(): boolean {
    return (this.node.gate & Gate.Pending) !== 0 && this.node.waits.aborted;
  }

  compute(context: ExecutionContext): unknown {
    return this.call('compute', context);
  }

  private call(operation: 'compute' | 'finish', context: ExecutionContext): unknown {
    const { instance } = this;
    this.operation = operation;
    this.failed = false;
    this.endMs = Number.NaN;
    if (this.audience.timed) {
      this.audience.stopwatch(reading, 0);
      this.startMs = reading[0];
    }
    this.audience.began(this);
    let outcome: unknown;
    try {
      outcome = operation === 'compute' ? instance.compute(context) : instance.finish?.(context);
    } catch (error) {
      this.threw(error);
    }
    return isPromise(outcome) ? outcome.then(this.returned, this.threw) : this.returned(outcome);
  }

  private readonly returned = (outcome: unknown): unknown => {
    this.end(outcome !== OK && (outcome as { ok?: unknown } | undefined)?.ok === false);
    return outcome;
  };

  private readonly threw = (error: unknown): never => {
    this.end(true);
    throw error;
  };

  private end(failed: boolean): void {
    if (this.audience.timed) {
      this.audience.stopwatch(reading, 0);
      this.endMs = reading[0];
    }
    this.failed = failed;
    this.audience.ended(this);
  }
}
