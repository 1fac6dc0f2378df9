import { type ErrorCode, throwIfFailure } from '@hsdk/diagnostics';
import type { SkipReason } from '../kernel/hooks.ts';
import { isPromise } from '../kernel/outcome.ts';
import type { Activation, Candidate, Observer, Publication } from './observer.ts';
import { sharedTiming } from './timing.ts';

/** An open observer, and the function that reports its failure. */
export interface OpenedObserver {
  /** Its index in the run's `observers` option. */
  readonly index: number;
  readonly observer: Observer;
  fail(error: unknown, operation: string): void;
}

/** Throws an error that an observer returned. A promise is not awaited, but may `fail` later. */
export function checkReturned(
  outcome: unknown,
  fail: OpenedObserver['fail'],
  operation: string,
): void {
  if (!isPromise(throwIfFailure(outcome))) return;
  Promise.resolve(outcome)
    .then(throwIfFailure)
    .catch((error) => fail(error, operation));
}

/**
 * Passes each event to all of a thread's observers. All events share one call site, so V8 compiles
 * each observer method separately. It can then inline the getters that the method reads, and
 * allocates no numbers.
 */
export class ObserverList {
  readonly opened: OpenedObserver[] = [];

  add(entry: OpenedObserver): void {
    const { opened } = this;
    const { observer } = sharedTiming();
    const startsTiming = entry.observer.untimed !== true && opened[0]?.observer !== observer;
    if (startsTiming) opened.unshift({ ...entry, observer });
    opened.push(entry);
  }

  notify(event: 'published', publication: Publication): void;
  notify(event: 'began' | 'ended', activation: Activation): void;
  notify(event: 'skipped', candidate: Candidate, why: SkipReason): void;
  notify(event: 'refused', output: number, code: ErrorCode): void;
  notify(event: 'clockRead', operator: number, time: number): void;
  notify(event: 'paramChanged', operator: number, name: string, value: unknown): void;
  notify(event: 'restarting' | 'restarted', operator: number): void;
  notify(event: keyof Observer, first: unknown, second?: unknown, third?: unknown): void {
    const { opened } = this;
    for (let index = 0; index < opened.length; index++) {
      const { observer, fail } = opened[index];
      const method = observer[event] as ((...args: unknown[]) => unknown) | undefined;
      try {
        const outcome = method?.call(observer, first, second, third);
        if (outcome !== undefined) checkReturned(outcome, fail, event);
      } catch (error) {
        fail(error, event);
      }
    }
  }
}
