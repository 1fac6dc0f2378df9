import { type Alarm, MAX_TIMEOUT_MS } from '../platform.ts';

/** Nearer than this, `setTimeout` is too coarse to be on time. */
const NEAR_MS = 2;
/** The longest that the thread is held between two turns of the event loop. */
const BLOCK_MS = 1;
/** About how late `Atomics.wait` wakes; this last stretch is spun. */
const SPIN_MS = 0.09;

/** Sleeps on a timer while the moment is far, then on `Atomics.wait`, and spins at the very end. */
export class NodeAlarm implements Alarm {
  private atMs = Number.POSITIVE_INFINITY;
  private precise = false;
  private cell: Int32Array = new Int32Array(new SharedArrayBuffer(4));
  private timeout: NodeJS.Timeout | undefined;
  private immediate: NodeJS.Immediate | undefined;

  constructor(private readonly ring: () => void) {}

  set(atMs: number, precise: boolean): void {
    this.clear();
    this.atMs = atMs;
    this.precise = precise;
    const leftMs = atMs - performance.now();
    if (leftMs > (precise ? NEAR_MS : 0)) {
      const delayMs = precise ? Math.floor(leftMs - 1) : Math.ceil(leftMs);
      this.timeout = setTimeout(this.approach, Math.min(delayMs, MAX_TIMEOUT_MS));
    } else {
      this.immediate = setImmediate(this.approach);
    }
  }

  clear(): void {
    clearTimeout(this.timeout);
    clearImmediate(this.immediate);
    this.timeout = undefined;
    this.immediate = undefined;
  }

  heed(cell: Int32Array): void {
    this.cell = cell;
  }

  private readonly approach = (): void => {
    const { atMs, precise, cell } = this;
    const leftMs = atMs - performance.now();
    if (precise && leftMs <= NEAR_MS) {
      const blockMs = leftMs - SPIN_MS;
      if (blockMs > 0) Atomics.wait(cell, 0, 0, blockMs > BLOCK_MS ? blockMs / 2 : blockMs);
      if (blockMs <= BLOCK_MS) while (performance.now() < atMs && Atomics.load(cell, 0) === 0);
    }
    if (performance.now() < atMs && Atomics.load(cell, 0) === 0) this.set(atMs, precise);
    else this.ring();
  };
}
