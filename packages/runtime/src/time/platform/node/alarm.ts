import { Overrun } from '../overrun.ts';
import { type Alarm, MAX_TIMEOUT_MS } from '../platform.ts';

/** Nearer than this, `setTimeout` is too coarse to be on time. */
const NEAR_MS = 2;
/** The longest that the thread is blocked between two turns of the event loop. */
const BLOCK_MS = 1;
/** The same limit while an operator may be waiting for the event loop. A turn costs about 5 µs. */
const LISTENING_BLOCK_MS = 0.1;

/** Sleeps on a timer while the moment is far, then on `Atomics.wait`, and spins at the very end. */
export class NodeAlarm implements Alarm {
  private atMs = Number.POSITIVE_INFINITY;
  private precise = false;
  private readonly overrun = new Overrun();
  private cell: Int32Array = new Int32Array(new SharedArrayBuffer(4));
  private timeout: NodeJS.Timeout | undefined;
  private immediate: NodeJS.Immediate | undefined;

  constructor(
    private readonly onAlarm: () => void,
    private readonly isListening: () => boolean,
  ) {}

  set(atMs: number, precise: boolean): void {
    this.clear();
    this.atMs = atMs;
    this.precise = precise;
    const leftMs = atMs - performance.now();
    if (leftMs > (precise ? NEAR_MS : 0)) {
      const delayMs = precise ? Math.floor(leftMs - 1) : Math.ceil(leftMs);
      this.timeout = setTimeout(this.check, Math.min(delayMs, MAX_TIMEOUT_MS));
    } else {
      this.immediate = setImmediate(this.check);
    }
  }

  clear(): void {
    clearTimeout(this.timeout);
    clearImmediate(this.immediate);
    this.timeout = undefined;
    this.immediate = undefined;
  }

  wakeOn(cell: Int32Array): void {
    this.cell = cell;
  }

  private readonly check = (): void => {
    const { atMs, precise, cell } = this;
    if (precise) this.block();
    if (performance.now() < atMs && Atomics.load(cell, 0) === 0) this.set(atMs, precise);
    else this.onAlarm();
  };

  /** Blocks the thread until the alarm is due, or for part of that time if it is still too far off. */
  private block(): void {
    const { atMs, cell, overrun } = this;
    const leftMs = atMs - performance.now();
    if (leftMs > NEAR_MS) return;
    const mostMs = this.isListening() ? LISTENING_BLOCK_MS : BLOCK_MS;
    if (leftMs > mostMs + overrun.ms) {
      Atomics.wait(cell, 0, 0, mostMs / 2);
    } else if (overrun.waitUntil(cell, atMs)) {
      while (performance.now() < atMs && Atomics.load(cell, 0) === 0);
    }
  }
}
