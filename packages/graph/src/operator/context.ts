import type { Logger } from '@hsdk/diagnostics';
import type { Device } from '@hsdk/tensor';
import type { Clock } from '../time/clocks.ts';
import type { Duration, Time } from '../time/units.ts';

/** What an operator's callbacks are given. */
export interface ExecutionContext {
  /** The operator's path in the graph. */
  readonly path: string;
  /**
   * The time that this activation is for, such as its sample's capture time or its tick. What it
   * emits has this capture time by default.
   */
  readonly activationTime: Time;
  /** Whether an input was defaulted, or the activation began too late. */
  readonly degraded: boolean;
  /** The clock that the operator runs on. */
  readonly clock: Clock;
  /** The device that holds the operator's tensors. Throws if all of its ports are on the host. */
  readonly device: Device;
  /** Writes to the log, under the operator's path. */
  readonly log: Logger;
  /** Aborts when the run stops calling operators. Pass it to anything that may wait for long. */
  readonly signal: AbortSignal;
  /** Whether the run has been asked to stop, with or without a drain, or has failed. */
  readonly stopping: boolean;
  /** In `finish`: whether a stop has ended a finite source of the run before its own end. */
  readonly cutShort: boolean;
  /** The files that the run's operators read, as their `inputFiles()` give them. */
  readonly inputFiles: readonly string[];
  /** Asks for an `onTimer` activation at this time. Call it in `start` or `compute`. */
  wakeAt(time: Time): void;
  /** Asks for one `onTimer` activation this long after the clock's present reading. */
  wakeAfter(duration: Duration): void;
  /** Waits on the operator's clock. It resolves early when `signal` aborts. */
  sleep(duration: Duration): Promise<void>;
  /** Finishes this operator once the present callback returns. */
  complete(): void;
  /** Ends the whole run as `'requestedCompleted'`, without draining. */
  requestCompletion(): void;
  /** Ends the whole run as `'stopped'`, without draining. */
  requestStop(): void;
}

/** Marks the `ctx` of an operator that a schedule drives, as in a replay. It has no session. */
export const scheduled: unique symbol = Symbol('scheduled');

/** Whether a recording drives the operator, call by call. Such a run has no session. */
export function isExactReplay(ctx: ExecutionContext): boolean {
  return scheduled in ctx;
}
