import { formatRoughDuration } from '@hsdk/diagnostics';
import type { Clock, Time } from '@hsdk/graph';
import { joinStamp, nsBetween, SplitStamp, type StampHalves } from '@hsdk/graph/add-on';
import type { Stamp } from '@hsdk/rosmsg/backend';
import { tokens } from '../../tokens.ts';
import { warn } from '../faults.ts';
import type { BagStore } from '../storage/contents.ts';

const SECOND_NS = 1_000_000_000n;
/** Less drift than this is taken for the jitter of the reference topic's latency. */
const MIN_DRIFT_NS = 50e6;
/** A step back of less than this is owed to drift, and not to a simulator that was reset. */
const MAX_DRIFT_STEP_NS = 1e9;
const MAX_SHIFTS = 256;

/** What the timeline keeps of one topic. */
export class TopicTimes {
  /** The stamp that lies at the timeline's origin. It changes where the topic's clock jumps. */
  originSec = Number.NaN;
  originNanosec = Number.NaN;
  lastUnstamped = Number.NEGATIVE_INFINITY;
  hasWarned = false;

  /** Messages with no stamps follow the clock of the topic that `isReference`. */
  constructor(
    readonly topic: string,
    readonly isReference: boolean,
  ) {}
}

/** Turns corrected log times and stamps into the times of a run's clock. Only the first can throw. */
export class PlaybackTimes {
  /** The first message's log time, and the same instant on the stamps' clock and on the run's. */
  private readonly firstLog: StampHalves;
  private readonly originNs: bigint;
  private originTime: Time = Number.NaN;
  /** How far the stamps' clock has since run ahead of the recorder's. */
  private drift = Number.NaN;
  private readonly maxGapNs: number;
  /** What may be added to stamps: what was added to log times, and what other stamps have needed. */
  private readonly shiftsNs: bigint[];

  constructor(
    private readonly clock: Clock,
    private readonly store: BagStore,
    leadNs: bigint,
    first: StampHalves,
  ) {
    this.firstLog = SplitStamp.of(joinStamp(first));
    this.originNs = joinStamp(first) - leadNs;
    this.drift = 0;
    this.maxGapNs = store.clock.maxGapNs;
    this.shiftsNs = [0n, ...store.clock.shiftsNs];
  }

  /** When a message is due. */
  arrival(log: StampHalves): Time {
    return this.timeOf(nsBetween(this.firstLog, log));
  }

  /** The capture time of a message with no stamp. */
  ofLog(log: StampHalves, topicTimes: TopicTimes): Time {
    const elapsed = nsBetween(this.firstLog, log) + this.drift;
    const back = topicTimes.lastUnstamped - elapsed;
    if (!(back > 0 && back < MAX_DRIFT_STEP_NS)) topicTimes.lastUnstamped = elapsed;
    return this.timeOf(topicTimes.lastUnstamped);
  }

  /** The capture time of a message with a stamp. */
  ofStamp(stamp: Stamp, log: StampHalves, topicTimes: TopicTimes): Time {
    const logged = nsBetween(this.firstLog, log);
    if (Number.isNaN(topicTimes.originSec)) this.shift(topicTimes, 0n);
    if (Math.abs(elapsedOf(stamp, topicTimes) - logged) > this.maxGapNs)
      this.follow(stamp, logged, topicTimes);
    const elapsed = elapsedOf(stamp, topicTimes);
    if (topicTimes.isReference && Math.abs(elapsed - logged - this.drift) > MIN_DRIFT_NS)
      this.drift = elapsed - logged;
    return this.timeOf(elapsed);
  }

  private timeOf(elapsed: number): Time {
    if (Number.isNaN(this.originTime))
      this.originTime = this.clock.fromEpochNs(this.originNs + BigInt(elapsed)) - elapsed;
    return this.originTime + elapsed;
  }

  /** Moves a topic's stamps back to where its messages were logged, from this one on. */
  private follow(stamp: Stamp, logged: number, topicTimes: TopicTimes): void {
    const neededNs = this.originNs + BigInt(logged + this.drift) - stamp.ns;
    const errorOf = (ns: bigint): number => Math.abs(Number(ns - neededNs));
    const nearest = this.shiftsNs.reduce((a, b) => (errorOf(b) < errorOf(a) ? b : a));
    const isKnown = errorOf(nearest) <= this.maxGapNs;
    this.shift(topicTimes, isKnown ? nearest : neededNs);
    if (isKnown) return;
    if (this.shiftsNs.length < MAX_SHIFTS) this.shiftsNs.push(neededNs);
    if (topicTimes.hasWarned) return;
    topicTimes.hasWarned = true;
    const problem = `a stamp on ${topicTimes.topic} is ${formatRoughDuration(Math.abs(Number(neededNs)))} from the bag's other times`;
    warn(
      tokens.BAG_CLOCK_JUMP,
      `${this.store.path}: ${problem}; such stamps are moved to when they were logged`,
    );
  }

  private shift(topicTimes: TopicTimes, shiftNs: bigint): void {
    const ns = this.originNs - shiftNs;
    topicTimes.originSec = Number(ns / SECOND_NS);
    topicTimes.originNanosec = Number(ns % SECOND_NS);
  }
}

function elapsedOf({ sec, nanosec }: Stamp, topicTimes: TopicTimes): number {
  return (sec - topicTimes.originSec) * 1e9 + (nanosec - topicTimes.originNanosec);
}
