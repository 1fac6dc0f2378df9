const LONGEST_MS = 0.2;
/** The estimate settles where one wait in six ends later. A stricter one would follow the noise of other processes. */
const RISE_MS = 0.0005;
const FALL_MS = 0.0001;
/** A wait counts as late if it ends within this margin of its target. */
const MARGIN_MS = 0.004;

/** Learns how late a timed `Atomics.wait` ends, which is how early it must be set to end. */
export class Overrun {
  /** Linux allows itself 50 µs, and waking takes a few more. */
  ms = 0.07;

  /** Waits on a cell that holds 0, for the moment `atMs` or a little less. False if it was woken. */
  waitUntil(cell: Int32Array, atMs: number): boolean {
    const leftMs = atMs - this.ms - performance.now();
    if (leftMs <= 0) return true;
    if (Atomics.wait(cell, 0, 0, leftMs) !== 'timed-out') return false;
    const wasLate = performance.now() > atMs - MARGIN_MS;
    this.ms = wasLate ? Math.min(this.ms + RISE_MS, LONGEST_MS) : this.ms - FALL_MS;
    return true;
  }
}
