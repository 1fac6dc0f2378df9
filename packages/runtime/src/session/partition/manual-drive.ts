import { platform } from '#platform';
import type { Scheduler } from '../../kernel/scheduler.ts';

/** Moves a run's manual clocks when their owner advances them, and tells it when the run is idle. */
export class ManualDrive {
  private readonly unfollow: (() => void)[] = [];
  private waiting: (() => void)[] = [];
  /** Resolves when the run has first come to rest; an earlier advance waits for that. */
  private startup: Promise<void> | undefined;
  private ended = false;

  constructor(private readonly scheduler: Scheduler) {
    for (const clock of scheduler.time.clocks) {
      if (clock.source?.kind !== 'manual') continue;
      // After 104 days a sum rounds. What one advance loses by that, the next makes up.
      let owed = 0;
      const move = (duration: number): Promise<void> => {
        const before = clock.reading;
        owed += Math.round(duration);
        clock.reading = Math.max(before, before + owed);
        owed -= clock.reading - before;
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
    this.release();
  }

  /** Idle twice, a turn apart, so that callbacks which await nothing slow have finished too. */
  private async idle(): Promise<void> {
    await this.rest();
    await new Promise<void>((resolve) => platform.nextTurn(resolve));
    await this.rest();
  }

  private rest(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.scheduler.onIdle = this.release;
      if (this.ended) this.release();
      else this.scheduler.schedule();
    });
  }

  private readonly release = (): void => {
    this.scheduler.onIdle = undefined;
    for (const resolve of this.waiting) resolve();
    this.waiting = [];
  };
}
