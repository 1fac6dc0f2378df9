import type { Clock, Time } from '@hsdk/graph';
import { type LogTime, nsOf, since } from '../../format/log-time.ts';
import { headerFinder, Stamp } from '../messages/stamp.ts';
import { unpacked } from '../messages/unpacked.ts';
import type { BagChannel, Store } from '../storage/contents.ts';
import { peek } from '../topics.ts';

/** Converting through the clock takes bigints, so nearer times are added to a converted one. */
const MAX_NS_FROM_ANCHOR = 3600e9;
/** A message that is logged further than this from its stamp was stamped by another clock. */
const MAX_LATENCY_NS = 1_000_000_000n;

function magnitude(ns: bigint): bigint {
  return ns < 0n ? -ns : ns;
}

/**
 * How far the recorder's clock is ahead of the one that stamped these topics, as it is of a
 * simulator's. The topic that agrees best decides, since a latched message has an old stamp.
 */
export function recorderLeadNs(store: Store, topics: readonly (readonly BagChannel[])[]): bigint {
  const stamp = new Stamp();
  let lead: bigint | undefined;
  for (const channels of topics) {
    let unstamped: bigint | undefined;
    const { value = unstamped } = peek(store, channels, (cursor) => {
      const findHeader = headerFinder(cursor.route);
      if (stamp.read(unpacked(store, cursor), findHeader)) return nsOf(cursor) - stamp.ns;
      unstamped = 0n;
      // A simulator's clock starts at zero, so a later stamp may yet tell.
      return findHeader ? undefined : unstamped;
    });
    if (value === undefined) continue;
    if (magnitude(value) <= MAX_LATENCY_NS) return 0n;
    if (lead === undefined || magnitude(value) < magnitude(lead)) lead = value;
  }
  return lead ?? 0n;
}

/** Turns log times, less a lead, and stamps into the times of a clock. Both may throw. */
export class Timeline {
  private log: LogTime = { high: Number.NaN, low: 0 };
  private logTime: Time = Number.NaN;
  private second = Number.NaN;
  private secondTime: Time = Number.NaN;

  constructor(
    private readonly clock: Clock,
    private readonly leadNs: bigint,
  ) {}

  ofLog(time: LogTime): Time {
    const sinceAnchor = since(time, this.log);
    if (Math.abs(sinceAnchor) < MAX_NS_FROM_ANCHOR) return this.logTime + sinceAnchor;
    this.logTime = this.clock.fromEpochNs(nsOf(time) - this.leadNs);
    this.log = { high: time.high, low: time.low };
    return this.logTime;
  }

  ofStamp(stamp: Stamp): Time {
    const sinceAnchor = (stamp.sec - this.second) * 1e9 + stamp.nanosec;
    if (Math.abs(sinceAnchor) < MAX_NS_FROM_ANCHOR) return this.secondTime + sinceAnchor;
    const time = this.clock.fromEpochNs(stamp.ns);
    this.second = stamp.sec;
    this.secondTime = time - stamp.nanosec;
    return time;
  }
}
