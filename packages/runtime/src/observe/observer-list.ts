import type { ErrorCode } from '@hsdk/diagnostics';
import { raiseFailure } from '@hsdk/graph/backend';
import type { SkipReason } from '../kernel/hooks.ts';
import { isPromise } from '../kernel/outcome.ts';
import type { Stopwatch } from '../time/platform/platform.ts';
import type { Activation, Candidate, Observer, Publication } from './observer.ts';

/** An open observer, and how to fail the run in its name. */
export interface OpenedObserver {
  readonly observer: Observer;
  fail(error: unknown, operation: string): void;
}

/** Throws an error that an observer returned. A promise is not awaited, but may `fail` later. */
export function checkReturned(
  outcome: unknown,
  fail: OpenedObserver['fail'],
  operation: string,
): void {
  if (!isPromise(raiseFailure(outcome))) return;
  Promise.resolve(outcome)
    .then(raiseFailure)
    .catch((error) => fail(error, operation));
}

/**
 * Passes each event to all of a thread's observers. The frequent events each have a loop of their
 * own, so that V8 sees one callee at each call site and inlines it.
 */
export class ObserverList {
  readonly opened: OpenedObserver[] = [];
  /** Whether any of them wants activations timed. */
  timed = false;
  /** Made when the first observer is opened. */
  declare stopwatch: Stopwatch;

  published(publication: Publication): void {
    for (const entry of this.opened) {
      try {
        const outcome = entry.observer.published?.(publication);
        if (outcome !== undefined) checkReturned(outcome, entry.fail, 'published');
      } catch (error) {
        entry.fail(error, 'published');
      }
    }
  }

  began(activation: Activation): void {
    for (const entry of this.opened) {
      try {
        const outcome = entry.observer.began?.(activation);
        if (outcome !== undefined) checkReturned(outcome, entry.fail, 'began');
      } catch (error) {
        entry.fail(error, 'began');
      }
    }
  }

  ended(activation: Activation): void {
    for (const entry of this.opened) {
      try {
        const outcome = entry.observer.ended?.(activation);
        if (outcome !== undefined) checkReturned(outcome, entry.fail, 'ended');
      } catch (error) {
        entry.fail(error, 'ended');
      }
    }
  }

  tell(event: 'skipped', candidate: Candidate, why: SkipReason): void;
  tell(event: 'refused', output: number, code: ErrorCode): void;
  tell(event: 'clockRead', operator: number, time: number): void;
  tell(event: 'paramChanged', operator: number, name: string, value: unknown): void;
  tell(event: 'restarting' | 'restarted', operator: number): void;
  tell(event: keyof Observer, first: unknown, second?: unknown, third?: unknown): void {
    for (const entry of this.opened) {
      const method = entry.observer[event] as ((...args: unknown[]) => void) | undefined;
      try {
        checkReturned(method?.call(entry.observer, first, second, third), entry.fail, event);
      } catch (error) {
        entry.fail(error, event);
      }
    }
  }
}
