import { platform } from '#platform';
import type { Stopwatch } from '../time/platform/platform.ts';
import type { Observer } from './observer.ts';

/** The thread's stopwatch, and a built-in observer that runs first and times each activation. */
interface Timing {
  readonly stopwatch: Stopwatch;
  readonly observer: Observer;
}

let timing: Timing | undefined;

function createTiming(): Timing {
  const stopwatch = platform.createStopwatch();
  const reading = new Float64Array(1);
  const observer = {
    began(activation: { startMs: number }): void {
      stopwatch(reading, 0);
      activation.startMs = reading[0];
    },
    ended(activation: { endMs: number }): void {
      stopwatch(reading, 0);
      activation.endMs = reading[0];
    },
  };
  return { stopwatch, observer };
}

/** One for all runs, so that its code stays optimized from one to the next. */
export function sharedTiming(): Timing {
  timing ??= createTiming();
  return timing;
}
