import type { Diagnostic, ErrorCode } from '@hsdk/diagnostics';
import type { InputState, MissingReason, Sample, Time } from '@hsdk/graph';
import type { Publication } from '../observe/observer.ts';

/**
 * Decides what a live run leaves to its triggers, queues and clocks: which activations there are, on
 * which samples, what the clock reads, and which emits are refused. Ids are those of `expandedPlan(plan)`.
 */
export interface Schedule {
  /** The operators to build and start, in topological order. */
  readonly operators: readonly number[];
  /** The most samples that one activation gets on an input. */
  largestSelection(input: number): number;
  /** The next thing to do, once the last has ended; undefined to end the run. */
  next(): ScheduledStep | undefined;
  /** What `ctx.clock.now()` gives. */
  now(operator: number): Time;
  /** The stamp of time 0 on the operator's clock. */
  epochNs(operator: number): bigint;
  /** Asked at each emit: the failure that it is to give, if any. */
  refusal(output: number): ErrorCode | undefined;
  /** Called for each emit that succeeded. The record lasts for the call, as an observer's does. */
  published(publication: Publication): void;
  /** Called when an activation has ended. Its failure does not end the run by itself. */
  ended(failure: Diagnostic | undefined): void;
}

/** An activation, a new value for a parameter, or one half of a restart. */
export type ScheduledStep =
  | ScheduledActivation
  | {
      readonly kind: 'param';
      readonly operator: number;
      readonly name: string;
      readonly value: unknown;
    }
  | { readonly kind: 'teardown' | 'startup'; readonly operator: number };

/** One call of `compute()` or `finish()`. */
export interface ScheduledActivation {
  /** Which of the two to call. */
  readonly kind: 'compute' | 'finish';
  /** The operator's id. */
  readonly operator: number;
  /** What `ctx.activationTime` gives. */
  readonly time: Time;
  /** What `ctx.degraded` gives. */
  readonly degraded: boolean;
  /** What `ctx.stopping` gives; false unless given. */
  readonly stopping?: boolean;
  /** Whether `ctx.cutShort` is true from here on. */
  readonly cutShort?: boolean;
  /** Whether `ctx.signal` is to abort once the call is under way. */
  readonly interrupted: boolean;
  /** In the order that the operator declares them. */
  readonly inputs: readonly ScheduledSelection[];
}

/** What one input gives to one activation. */
export interface ScheduledSelection {
  /** What the input's `state` gives. */
  readonly state: InputState;
  /** What the input's `reason` gives. */
  readonly reason: MissingReason | undefined;
  /** The `from` of a batch, and NaN for any other selection. */
  readonly from: Time;
  /** The samples that it gives, oldest first. */
  readonly samples: readonly Sample<unknown>[];
}
