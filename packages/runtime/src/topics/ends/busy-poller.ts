import { platform } from '#platform';
import { Backoff } from '../../threads/rings/backoff.ts';

const POLL_MS = 0.05;

/** Where frames can be found without the event loop's help. */
export interface PolledSource {
  /** Hears when polling begins and ends. One more `poll` follows its end. */
  setPolled(isPolled: boolean): void;
  /** Hands on any frames that have come. */
  poll(): void;
}

/**
 * Keeps the event loop polling for a moment after a frame, as long as the next frame tends to come in
 * that time. Waking a sleeping process would double a frame's latency.
 */
export class BusyPoller {
  private readonly backoff = new Backoff();
  private isPolling = false;
  private hasNewFrame = false;
  private untilMs = 0;

  constructor(private readonly source?: PolledSource) {}

  /** Says that a frame has come. */
  noteFrame(): void {
    this.hasNewFrame = true;
    if (this.isPolling) {
      this.backoff.note(true);
    } else if (this.backoff.allows()) {
      this.isPolling = true;
      this.source?.setPolled(true);
      platform.nextTurn(this.turn);
    }
  }

  private readonly turn = (): void => {
    const { source } = this;
    source?.poll();
    const nowMs = performance.now();
    if (this.hasNewFrame) this.untilMs = nowMs + POLL_MS;
    this.hasNewFrame = false;
    if (nowMs < this.untilMs) {
      platform.nextTurn(this.turn);
      return;
    }
    this.isPolling = false;
    this.backoff.note(false);
    source?.setPolled(false);
    source?.poll();
  };
}
