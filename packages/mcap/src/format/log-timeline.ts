import { SplitStamp, type StampHalves } from '@hsdk/graph/add-on';

const DAY_NS = 86_400_000_000_000n;
/** An earlier epoch is no date: the clock has none, or counts from a simulator's start. */
const FIRST_DATE_NS = 365n * DAY_NS;

/**
 * Puts all clocks on one timeline, since a viewer's runs from the first log time to the last. It
 * begins at the first epoch that is a date, or at the wall time if it is needed before there is one.
 */
export class LogTimeline {
  private originNs: bigint | undefined;

  get hasBegun(): boolean {
    return this.originNs !== undefined;
  }

  /** Notes an epoch that a clock has. */
  offer(epochNs: bigint): void {
    if (epochNs >= FIRST_DATE_NS) this.originNs ??= epochNs;
  }

  /** The log time of a clock's time 0: its epoch, unless that is over a day from the timeline's. */
  place(epochNs: bigint): StampHalves {
    this.offer(epochNs);
    this.originNs ??= BigInt(Date.now()) * 1_000_000n;
    const gap = epochNs - this.originNs;
    return SplitStamp.of(-DAY_NS <= gap && gap <= DAY_NS ? epochNs : this.originNs);
  }
}
