import type { Diagnostic, DiagnosticInit } from '@hsdk/diagnostics';
import type { RunStatus } from './run-status.ts';

/** How a run is asked to end early. */
export type EndRequest = 'stopped' | 'requestedCompleted';

/** Keeps the values of sensitive parameters out of text. */
export interface Redactor {
  add(value: unknown): void;
  hideInRecord<Init extends DiagnosticInit>(init: Init): Init;
  readonly hideInValue: (value: unknown) => unknown;
}

/** What operators need from the run that they are part of. */
export interface Host {
  readonly status: RunStatus;
  readonly secrets: Redactor;
  /** Records a diagnostic. An error ends the run. */
  report(diagnostic: Diagnostic): void;
  requestEnd(request: EndRequest): void;
}
