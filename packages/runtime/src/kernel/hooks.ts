import type { ErrorCode } from '@hsdk/diagnostics';
import type { Time } from '@hsdk/graph';
import type { Cell } from '@hsdk/graph/backend';

/** An input was missing, the predicate said no, or `maxStartDelay` had passed. */
export type SkipReason = 'missing' | 'declined' | 'expired';

/** Hears what one operator does. Observers and replay are built on this; a plain run has none. */
export interface Hooks {
  /** A callback is about to be called. */
  began?(operation: 'compute' | 'finish'): void;
  /** It has ended, and its selection still stands. A returned failure is given as if thrown. */
  ended?(thrown?: { readonly error: unknown }): void;
  /** A candidate does not run, and its selection still stands. */
  skipped?(why: SkipReason): void;
  /** An output's receivers are about to get a sample. Outputs are given by id. */
  published?(output: number, sample: Cell): void;
  refused?(output: number, code: ErrorCode): void;
  clockRead?(time: Time): void;
  /** A sensitive value is given as undefined. */
  paramChanged?(name: string, value: unknown): void;
  restarting?(): void;
  restarted?(): void;
}
