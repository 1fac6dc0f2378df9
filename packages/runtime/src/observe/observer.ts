import type { ExecutionPlan } from '@hsdk/compile';
import type { ErrorCode } from '@hsdk/diagnostics';
import type { Clock, InputState, MissingReason, PayloadType, Time } from '@hsdk/graph';
import type { SkipReason } from '../kernel/hooks.ts';

/** Names an observer for a run. Each thread of the run builds its own instance from it. */
export interface ObserverSpec {
  /** The absolute URL of a module whose default export is an `OpenObserver`. */
  readonly url: string | URL;
  /** Plain data, which each instance gets as `context.options`. */
  readonly options?: unknown;
  /** Called on the caller's thread with what an instance gave to `context.send()`. */
  onMessage?(data: unknown, partition: number): void;
}

/** Opens one thread's observer. No operator's hook runs until it has returned or resolved. */
export type OpenObserver<Options = unknown> = (
  context: ObserverContext<Options>,
) => Observer | Promise<Observer>;

/** What an observer knows of its run, and can do to it. Ids are those of `plan.graph()`. */
export interface ObserverContext<Options = unknown> {
  /** The options in the observer's spec. */
  readonly options: Options;
  /** The plan that is running. */
  readonly plan: ExecutionPlan;
  /** The thread that it watches; 0 is the caller's. */
  readonly partition: number;
  /** The operators on that thread. */
  readonly operators: readonly number[];
  /** Whether that thread runs on simulated time, which loses nothing by being held. */
  readonly simulated: boolean;
  /** The payload type of an output on that thread. */
  payloadOf(output: number): PayloadType;
  /** The clock of an operator on that thread. */
  clockOf(operator: number): Clock;
  /** Sends a structured clone to the spec's `onMessage`. What `transfer` lists is moved. */
  send(data: unknown, transfer?: readonly object[]): void;
  /** Does `into[index] = performance.now()`, without the number that Node would allocate for it. */
  readonly writeNow: (into: Float64Array, index: number) => void;
  /** Keeps the thread from beginning any activation, until the returned function is called. */
  hold(): () => void;
  /** Aborts when the run is asked to stop, with or without a drain, or fails. */
  readonly signal: AbortSignal;
  /** Says that a slow `close` is making progress, so that a stop waits another five seconds for it. */
  extendDeadline(): void;
  /** Fails the run, as a throw from one of the observer's methods does. */
  fail(error: unknown): void;
}

/**
 * Watches one thread's operators. The records that it is given are reused: they last for the call,
 * and so do the values in them.
 */
export interface Observer {
  /** Says that it never reads `startMs` or `endMs`. If all observers do, the clock is left unread. */
  readonly untimed?: boolean;
  /** An emit has succeeded, and its receivers are about to get the sample. */
  published?(publication: Publication): void;
  /** An emit gave a failure. */
  refused?(output: number, code: ErrorCode): void;
  /** `compute()` or `finish()` is about to be called. */
  began?(activation: Activation): void;
  /** It has returned or thrown, or its promise has settled. */
  ended?(activation: Activation): void;
  /** A candidate does not run. */
  skipped?(candidate: Candidate, why: SkipReason): void;
  /** An operator called `ctx.clock.now()`. */
  clockRead?(operator: number, time: Time): void;
  /** A parameter has a new value. That of a sensitive one is given as undefined. */
  paramChanged?(operator: number, name: string, value: unknown): void;
  /** An operator is about to be torn down, to be started again. */
  restarting?(operator: number): void;
  /** It has started again. */
  restarted?(operator: number): void;
  /** Called after the last cleanup hook, however the run ended. A stop waits five seconds for it. */
  close?(end: RunEnd): void | Promise<void>;
}

/**
 * How far a run came. It is `'incomplete'` after a failure, a stop without a drain, or a stop that
 * cut a finite source short, and `'notStarted'` if it ended during startup.
 */
export type RunEnd = 'complete' | 'incomplete' | 'notStarted';

/** One sample, as it leaves an output. */
export interface Publication {
  /** The output's id. */
  readonly output: number;
  /** Copy a struct or an array to keep it, and `clone()` a tensor. */
  readonly value: unknown;
  /** When the sample was captured. */
  readonly captureTime: Time;
  /** How many samples the output emitted before this one. */
  readonly sequence: number;
}

/** What was selected on one input. */
export interface Selection {
  /** The input's id. */
  readonly input: number;
  /** Whether it has a fresh sample, a stand-in for one, or none. */
  readonly state: InputState;
  /** Why its selector found nothing, if it did not. */
  readonly reason: MissingReason | undefined;
  /** How many samples were picked: 0 or 1, or any number by a batch selector. */
  readonly count: number;
  /** The `from` of a batch; NaN for any other selection. */
  readonly from: Time;
  /** The sequence of the picked sample at this index. */
  sequence(index: number): number;
  /** The capture time of the picked sample at this index. */
  captureTime(index: number): Time;
}

/** One occasion on which a trigger would run its operator, with the samples selected for it. */
export interface Candidate {
  /** The operator's id. */
  readonly operator: number;
  /** The reference time. */
  readonly time: Time;
  /** In the order that the operator declares them. */
  readonly inputs: readonly Selection[];
}

/** One call of `compute()` or `finish()`. */
export interface Activation extends Candidate {
  /** Which of the two was called. */
  readonly operation: 'compute' | 'finish';
  /** What `ctx.degraded` gives. */
  readonly degraded: boolean;
  /** What `ctx.stopping` gives. */
  readonly stopping: boolean;
  /** What `ctx.cutShort` gives. */
  readonly cutShort: boolean;
  /** In `began` of a `compute()` under `onNotified`: the value from the inbox. */
  readonly pushed: unknown;
  /** When the call began, by this thread's `performance.now()`. */
  readonly startMs: number;
  /** When the call ended, by the same clock; NaN until then. */
  readonly endMs: number;
  /** Whether it threw, rejected or returned a failure. */
  readonly failed: boolean;
  /** Whether `ctx.signal` aborted while its promise was pending. */
  readonly interrupted: boolean;
}
