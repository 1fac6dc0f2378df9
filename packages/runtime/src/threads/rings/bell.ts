/** What a bell's cell holds while its thread may be asleep. */
export const ASLEEP = 0;
const AWAKE = 1;

/**
 * How other threads wake one thread. The sleeper arms it and then looks for news; a waker publishes
 * news and then rings. All four steps are atomic, so at least one of the two sees the other's.
 */
export class Bell {
  constructor(readonly cell: Int32Array) {}

  arm(): void {
    Atomics.store(this.cell, 0, ASLEEP);
  }

  /** Costs one load unless the thread may be asleep. */
  ring(): void {
    if (Atomics.load(this.cell, 0) !== ASLEEP) return;
    Atomics.store(this.cell, 0, AWAKE);
    Atomics.notify(this.cell, 0);
  }
}
