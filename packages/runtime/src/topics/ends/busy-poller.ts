import { platform } from '#platform';
import { Backoff } from '../../threads/rings/spin.ts';

const POLL_MS = 0.05;

/**
 * Keeps the event loop polling for a moment after a frame, as long as the next frame tends to come in
 * that time. Waking a sleeping process would double a frame's latency.
 */
export class BusyPoller {
  private readonly backoff = new Backoff();
  private isPolling = false;
  private hasNewFrame = false;
  private untilMs = 0;

  noteFrame(): void {
    this.hasNewFrame = true;
    if (this.isPolling) this.backoff.note(true);
    else if (this.backoff.allows()) this.schedule();
  }

  private schedule(): void {
    this.isPolling = true;
    platform.nextTurn(this.turn);
  }

  private readonly turn = (): void => {
    const nowMs = performance.now();
    if (this.hasNewFrame) this.untilMs = nowMs + POLL_MS;
    this.hasNewFrame = false;
    this.isPolling = false;
    if (nowMs < this.untilMs) this.schedule();
    else this.backoff.note(false);
  };
}
