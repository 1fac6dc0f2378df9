import { platform } from '#platform';
import { Backoff } from '../../threads/rings/spin.ts';

const WATCH_MS = 0.05;

/**
 * Keeps the event loop turning for a moment after a frame, for as long as the next tends to come in
 * that time. Waking a process that has gone to sleep takes as long as all the rest of a frame's way.
 */
export class Vigil {
  private readonly habit = new Backoff(128);
  private isWatching = false;
  private hasHeard = false;
  private untilMs = 0;

  /** Hears that a frame has come. */
  heard(): void {
    this.hasHeard = true;
    if (this.isWatching) this.habit.note(true);
    else if (this.habit.allows()) this.watch();
  }

  private watch(): void {
    this.isWatching = true;
    platform.nextTurn(this.turn);
  }

  private readonly turn = (): void => {
    const nowMs = performance.now();
    if (this.hasHeard) this.untilMs = nowMs + WATCH_MS;
    this.hasHeard = false;
    this.isWatching = false;
    if (nowMs < this.untilMs) this.watch();
    else this.habit.note(false);
  };
}
