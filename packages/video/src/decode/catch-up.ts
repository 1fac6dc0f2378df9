import { performance } from 'node:perf_hooks';
import { setImmediate } from 'node:timers/promises';

/** How far a busy thread may put the reading behind, before it catches up. */
const MAX_LAG_MS = 250;
/** Frames go on this often even if the reading never catches up. */
const MAX_HOLD_MS = 1000;

/** The time that this thread's event loop has not spent waiting. */
const busyMs = (): number => performance.now() - performance.nodeTiming.idleTime;

/**
 * A consumer that keeps the thread busy also keeps it from reading, so frames would queue in front
 * of ffmpeg without bound. This says when to hold frames back from it, until the reading has caught up.
 */
export class CatchUp {
  /** By how much the thread's busy time has outrun the stream's. */
  #lagMs = 0;
  #busyMs = 0;
  #stampMs: number | undefined;
  #gapMs = 0;
  #heldSince: number | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** @param release Hands on the frames that were held. */
  constructor(private readonly release: () => void) {}

  /** Call it as soon as a frame's stamp has come. */
  noteStamp(stampMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const busy = busyMs();
    if (this.#stampMs !== undefined) {
      this.#gapMs = Math.max(0, stampMs - this.#stampMs);
      this.#lagMs = Math.max(0, this.#lagMs + busy - this.#busyMs - this.#gapMs);
    }
    this.#busyMs = busy;
    this.#stampMs = stampMs;
  }

  /** Whether to hold the frame just read. Its age is known only if the stream has times of its own. */
  holds(ageMs: number | undefined): boolean {
    this.#lagMs = Math.min(this.#lagMs, ageMs ?? this.#lagMs);
    const now = performance.now();
    const isBehind =
      this.#heldSince === undefined
        ? this.#lagMs > MAX_LAG_MS
        : this.#lagMs > this.#gapMs && now - this.#heldSince < MAX_HOLD_MS;
    this.#heldSince = isBehind ? (this.#heldSince ?? now) : undefined;
    if (isBehind) this.#awaitNext(ageMs === undefined);
    return isBehind;
  }

  /** Hands on whatever is held. */
  end(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#heldSince = undefined;
    this.release();
  }

  /** Releases the held frames unless the next one comes early, which shows that more are queued. */
  #awaitNext(isAgeUnknown: boolean): void {
    const timer = setTimeout(
      async () => {
        // Timers run before pipes are read.
        await setImmediate();
        if (this.#timer !== timer) return;
        if (isAgeUnknown) this.#lagMs = 0;
        this.end();
      },
      Math.min(0.75 * this.#gapMs, MAX_LAG_MS),
    );
    this.#timer = timer;
  }
}
