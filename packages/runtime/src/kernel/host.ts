import type { Diagnostic } from '@hsdk/diagnostics';
import type { Secrets } from '../lifecycle/secrets.ts';

/** How a run is asked to end early. */
export type EndRequest = 'stopped' | 'requestedCompleted';

/** What operators need from the run that they are part of. */
export interface Host {
  readonly secrets: Secrets;
  /** Records a diagnostic. An error ends the run. */
  report(diagnostic: Diagnostic): void;
  requestEnd(request: EndRequest): void;
  /** Calls back when a callback's promise settles. It leaves a trace by which a self-join is known. */
  follow(
    promise: PromiseLike<unknown>,
    resolved: (value: unknown) => void,
    rejected: (error: unknown) => void,
  ): void;
}
