import type { Diagnostic, Result } from '@hsdk/diagnostics';
import type { Receipt } from '../lifecycle/supervisor.ts';
import type { RunStats } from './partition/stats.ts';

/** How a run ended. Of several reasons, the one listed first prevails. */
export type FinalState = 'failed' | 'stopped' | 'requestedCompleted' | 'completed';

/** One run of a plan. Disposing of it stops the run and waits for its cleanup. */
export interface RunSession extends AsyncDisposable {
  /** `'running'` until the last cleanup hook has returned. */
  readonly state: 'running' | FinalState;
  /** Resolves when the run has ended. It never rejects. An operator's callback must not call it. */
  wait(): Promise<FinalState>;
  /**
   * Ends the run: at once, or with `drain` by closing the sources and letting the queues empty.
   * With `error`, it fails at once, as if an operator had thrown that.
   */
  requestStop(options?: { readonly drain?: boolean; readonly error?: unknown }): void;
  /** The run's records so far. The list only ever grows at its end. */
  diagnostics(): readonly Diagnostic[];
  /** The counts of every operator and port at this moment. */
  stats(): RunStats;
  /** Changes an operator's parameters between two activations: all of the values, or none. */
  updateParams(path: string, values: Readonly<Record<string, unknown>>): Promise<Result<Receipt>>;
  /** Stops one operator and starts it again, keeping what is queued for it. */
  restart(path: string): Promise<Result<Receipt>>;
}
