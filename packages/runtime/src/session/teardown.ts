import { delay } from '../time/delay.ts';

/** The timers and listeners of a run, none of which may outlive it. */
export class Teardown {
  private readonly steps: (() => void)[] = [];

  defer(step: () => void): void {
    this.steps.push(step);
  }

  /** Acts after a delay, unless the run has ended by then. */
  after(delayMs: number, action: () => void): void {
    this.defer(delay(delayMs, action));
  }

  run(): void {
    for (const step of this.steps.splice(0)) step();
  }
}
