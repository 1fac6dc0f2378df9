import type { Session } from '../connection/session.ts';

const TICK_MS = 100;

/**
 * Measures how long messages queue at the server for this connection. A pong comes behind all that
 * was queued, so it counts unanswered pings. That needs no shared clock, and a thread that was busy
 * for a while has sent none meanwhile.
 */
export class Lag {
  private unanswered = 0;
  private ticksSinceFrame = 0;
  private timer: NodeJS.Timeout | undefined;
  private hasHeard = false;

  constructor(
    private readonly session: Session,
    private readonly roundTripMs: number,
  ) {
    session.signal.addEventListener('abort', () => clearTimeout(this.timer));
  }

  /** How long ago the server had what is coming now. */
  get ms(): number {
    return Math.max(0, this.unanswered * TICK_MS - this.roundTripMs);
  }

  /** Hears that a message has come. */
  heard(): void {
    this.hasHeard = true;
    this.timer ??= setTimeout(this.tick, TICK_MS);
  }

  /** Hears that a frame is whole, and gives how long it waited before its own transfer began. */
  frameWaitedMs(): number {
    const transferMs = this.ticksSinceFrame * TICK_MS;
    this.ticksSinceFrame = 0;
    return this.ms - transferMs;
  }

  private readonly tick = (): void => {
    const { session } = this;
    this.timer = undefined;
    if (session.signal.aborted || !(this.hasHeard || this.unanswered > 0)) return;
    this.hasHeard = false;
    this.ticksSinceFrame++;
    this.unanswered++;
    session.spawn(session.connection.flush().then(() => this.unanswered--));
    this.timer = setTimeout(this.tick, TICK_MS);
  };
}
