import type { Outcome } from '@hsdk/graph';
import { Stage } from './integers.ts';

/** Keeps the thread for 10 µs. */
export function spin(): void {
  const untilMs = performance.now() + 0.01;
  while (performance.now() < untilMs);
}

/** A relay that takes 10 µs. */
export class Busy extends Stage {
  compute(): Outcome {
    spin();
    return this.out.emit(this.in.receiveData().unwrap());
  }
}
