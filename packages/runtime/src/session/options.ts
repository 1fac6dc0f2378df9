import type { ClockSource } from '@hsdk/graph';

/** Options of `run` and `runAsync`. */
export interface RunOptions {
  /** Stops the run, without draining, when it aborts. */
  readonly signal?: AbortSignal;
  /**
   * Whether the run handles SIGINT and SIGTERM. `run` does unless this is `'callerManaged'`, and
   * `runAsync` only if it is `'managed'`.
   */
  readonly signalPolicy?: 'managed' | 'callerManaged';
  /** Replaces declared clocks by name, as in `{ default: new SimulatedClock() }`. */
  readonly clocks?: Readonly<Record<string, ClockSource>>;
  /** For tests: freezes messages at every level, and overwrites a tensor's slot when it is freed. */
  readonly strict?: boolean;
}
