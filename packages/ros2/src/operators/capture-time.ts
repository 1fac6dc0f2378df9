import type { Clock, Time } from '@hsdk/graph';
import type { Stamp } from '@hsdk/rosmsg/backend';
import type { Warn } from '../dds/faults.ts';
import type { Participant } from '../node/participant.ts';
import { tokens } from '../tokens.ts';

/** Converting through the clock takes bigints, so nearer stamps are added to a converted one. */
const MAX_NS_FROM_ANCHOR = 3600e9;

/** Turns a topic's stamps into times of the run's clock. */
export class CaptureTimes {
  private second = Number.NaN;
  private secondTime: Time = Number.NaN;

  constructor(
    private readonly clock: Clock,
    private readonly participant: Participant,
    private readonly warn: Warn,
  ) {}

  of(stamp: Stamp): Time {
    const sinceAnchor = (stamp.sec - this.second) * 1e9 + stamp.nanosec;
    if (Math.abs(sinceAnchor) < MAX_NS_FROM_ANCHOR) return this.secondTime + sinceAnchor;
    const time = this.convert(stamp.ns) ?? this.shifted(stamp.ns);
    this.second = stamp.sec;
    this.secondTime = time - stamp.nanosec;
    return time;
  }

  /** Undefined for a stamp that is too far from the clock's reading. */
  private convert(epochNs: bigint): Time | undefined {
    try {
      return this.clock.fromEpochNs(epochNs);
    } catch {
      return undefined;
    }
  }

  /** A simulator counts from zero, and a board with no battery from 1970. */
  private shifted(epochNs: bigint): Time {
    const { clock, participant } = this;
    const now = clock.now();
    participant.stampShiftNs ??= clock.toEpochNs(now) - epochNs;
    this.warn(
      tokens.ROS_STAMP_DISTANT,
      "its stamps are months from the run's clock, so they are shifted to begin at the present; pass time: 'arrival' to ignore them",
    );
    return this.convert(epochNs + participant.stampShiftNs) ?? now;
  }
}
