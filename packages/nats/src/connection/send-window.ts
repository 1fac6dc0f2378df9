const FIRST_BYTES = 2 ** 14;
const MIN_BYTES = 2 ** 12;
const MAX_BYTES = 2 ** 24;
/** How long bytes may queue on the link, beyond its round trip. */
const QUEUE_MS = 400;
const MAX_OVERDUE_MS = 60_000;

/** Limits the bytes under way to what the link has been seen to carry in a moment. */
export class SendWindow {
  size = FIRST_BYTES;
  private inFlight = 0;
  private roundTripMs = Number.POSITIVE_INFINITY;

  /** What may still be sent. One message may exceed it, as long as it is above zero. */
  get room(): number {
    return this.size - this.inFlight;
  }

  /** A generous bound on how long what is under way may keep the server from answering. */
  get delayMs(): number {
    return Math.min(MAX_OVERDUE_MS, (4 * QUEUE_MS * this.inFlight) / this.size);
  }

  /** Takes the time of a ping on the idle link. */
  calibrate(roundTripMs: number): void {
    this.roundTripMs = Math.min(this.roundTripMs, roundTripMs);
  }

  /** Counts bytes as under way, until the function that it gives is called. */
  send(bytes: number): () => void {
    this.inFlight += bytes;
    const [ahead, sentMs] = [this.inFlight, performance.now()];
    return () => {
      this.inFlight -= bytes;
      const tookMs = performance.now() - sentMs;
      this.calibrate(tookMs);
      const scale = (this.roundTripMs + QUEUE_MS) / tookMs;
      // A quick answer to a few bytes says little of the link, so it never shrinks the window.
      const size = Math.max(ahead * Math.min(scale, 2), scale < 1 ? MIN_BYTES : this.size);
      this.size = Math.min(size, MAX_BYTES);
    };
  }
}
