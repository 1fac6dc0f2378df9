import type { ErrorCode } from '@hsdk/diagnostics';
import type { Stopwatch } from '../time/platform/platform.ts';
import type { Activation, Candidate, Observer, Publication, SkipReason } from './observer.ts';

/** An open observer, and how to fail the run in its name. */
export interface Seat {
  readonly observer: Observer;
  fail(error: unknown, operation: string): void;
}

/**
 * Passes each event to all of a thread's observers. The frequent events each have a loop of their
 * own, so that V8 sees one callee at each call site and inlines it.
 */
export class Audience {
  readonly seats: Seat[] = [];
  /** Whether any of them wants activations timed. */
  timed = false;
  /** Made when the first observer is opened. */
  declare stopwatch: Stopwatch;

  published(publication: Publication): void {
    for (const seat of this.seats) {
      try {
        seat.observer.published?.(publication);
      } catch (error) {
        seat.fail(error, 'published');
      }
    }
  }

  began(activation: Activation): void {
    for (const seat of this.seats) {
      try {
        seat.observer.began?.(activation);
      } catch (error) {
        seat.fail(error, 'began');
      }
    }
  }

  ended(activation: Activation): void {
    for (const seat of this.seats) {
      try {
        seat.observer.ended?.(activation);
      } catch (error) {
        seat.fail(error, 'ended');
      }
    }
  }

  tell(event: 'skipped', candidate: Candidate, why: SkipReason): void;
  tell(event: 'refused', output: number, code: ErrorCode): void;
  tell(event: 'clockRead', operator: number, time: number): void;
  tell(event: 'paramChanged', operator: number, name: string, value: unknown): void;
  tell(event: 'restarting' | 'restarted', operator: number): void;
  tell(event: keyof Observer, first: unknown, second?: unknown, third?: unknown): void {
    for (const seat of this.seats) {
      const method = seat.observer[event] as ((...args: unknown[]) => void) | undefined;
      try {
        method?.call(seat.observer, first, second, third);
      } catch (error) {
        seat.fail(error, event);
      }
    }
  }
}
