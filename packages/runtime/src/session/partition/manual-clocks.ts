import { platform } from '#platform';
import type { Scheduler } from '../../kernel/scheduler.ts';

/** Moves a run's manual clocks when their owner advances them, and tells it when the run is idle. */
export class ManualClocks {
  private readonly unfollow: (() => void)[] = [];
  private waiting: (() => void)[] = [];
  /** Resolves when the run is first idle; an earlier advance waits for that. */
  private startup: Promise<void> | undefined;
  private ended = false;

  constructor(private readonly scheduler: Scheduler) {
    for (const clock of scheduler.time.clocks) {
      if (clock.source?.kind !== 'manual') continue;
      // After 104 days a sum is rounded. What one advance loses is added to the next.
      let remainder = 0;
      const move = (duration: number): Promise<void> => {
        const before = clock.reading;
        remainder += Math.round(duration);
        clock.reading = Math.max(before, before + remainder);
        remainder -= clock.reading - before;
        if (!this.ended) scheduler.time.fireDue();
        return this.idle();
      };
      const advance = (duration: number): Promise<void> => {
        if (scheduler.running && this.startup === undefined) return move(duration);
        const moved = (this.startup ?? this.idle()).then(() => move(duration));
        this.startup = moved;
        return moved.then(() => {
          if (this.startup === moved) this.startup = undefined;
        });
      };
      this.unfollow.push(clock.source.follow(advance));
    }
  }

  dispose(): void {
    this.ended = true;
    for (const unfollow of this.unfollow) unfollow();
    this.resolveWaiting();
  }

  /** Waits for two idle moments a turn apart, so that quick async callbacks have finished too. */
  private async idle(): Promise<void> {
    await this.nextIdle();
    await new Promise<void>((resolve) => platform.nextTurn(resolve));
    await this.nextIdle();
  }

  private nextIdle(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.scheduler.onIdle = this.resolveWaiting;
      if (this.ended) this.resolveWaiting();
      else this.scheduler.schedule();
    });
  }

  private readonly resolveWaiting = (): void => {
    this.scheduler.onIdle = undefined;
    for (const resolve of this.waiting) resolve();
    this.waiting = [];
  };
}
