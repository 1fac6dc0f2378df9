/** What a signal's cell holds while its thread may be asleep. */
export const ASLEEP = 0;
const AWAKE = 1;

/**
 * How other threads wake one thread. That thread arms it and then checks for updates; the other
 * publishes and then notifies. All four steps are atomic, so at least one thread sees the other's write.
 */
export class WakeSignal {
  constructor(readonly cell: Int32Array) {}

  arm(): void {
    Atomics.store(this.cell, 0, ASLEEP);
  }

  /** Costs one load unless the thread may be asleep. */
  notify(): void {
    if (Atomics.load(this.cell, 0) !== ASLEEP) return;
    Atomics.store(this.cell, 0, AWAKE);
    Atomics.notify(this.cell, 0);
  }
}
