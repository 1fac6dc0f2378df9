import type { MemberQueue } from './member-queue.ts';

/** What `compare` gives when it names no member whose head is to be dropped. */
const COMPLETE = -1;
const WAIT = -2;

/** The members of one `onAligned`: which of their samples make a set, and which were missed. */
export class Alignment {
  readonly members: MemberQueue[] = [];
  /** The highest capture time of the heads that were last compared. */
  highest = Number.NaN;
  /** Whether any member has dropped a sample for lack of room. */
  hasDropped = false;
  /** The members that have lost a sample and have yet to say so, with the depths that they lacked. */
  private readonly losses: { member: MemberQueue; depth: number }[] = [];
  /** By member, how many waiting samples `compare` looks past. */
  private readonly passed: Int32Array;

  constructor(
    private readonly windowNs: number,
    memberCount: number,
    /** Not in a simulated run, where it would show which of two producers went first in a sweep. */
    private readonly dropsOnArrival: boolean,
  ) {
    this.passed = new Int32Array(memberCount);
  }

  /** Whether the heads make no set, and it cannot yet tell which of them to drop. */
  get isUndecided(): boolean {
    return this.compare(false) === WAIT;
  }

  /** Drops the heads that can find no partners, and says whether the rest make a set. */
  discardUnmatched(isFull: boolean): boolean {
    let found = this.compare(isFull);
    for (; found >= 0; found = this.compare(isFull)) this.members[found].dropOldest('unmatched');
    return found === COMPLETE;
  }

  /** The same for a full member, and says whether any member has dropped a sample. */
  makeRoom(mayWait: boolean): boolean {
    const drops = this.compare(!mayWait) >= 0;
    this.discardUnmatched(!mayWait);
    return drops;
  }

  /** Whether the latest arrival on an empty member is unmatched for sure, so that the operator need not wake. */
  isUnmatched(arrived: MemberQueue): boolean {
    const { members, windowNs } = this;
    if (!this.dropsOnArrival || this.hasDropped || arrived.consumer.state.isBusy) return false;
    for (let index = 0; index < members.length; index++) {
      const other = members[index];
      if (other === arrived) continue;
      const isAhead = other.count > 1 && other.time - arrived.lastTime > windowNs;
      if (!isAhead || other.timeAt(1) < other.time) return false;
    }
    return true;
  }

  /** How many complete sets are waiting, counted no further than `most`. It drops nothing. */
  countSets(most: number): number {
    const { passed } = this;
    let sets = 0;
    while (sets < most) {
      const found = this.compare(true);
      if (found === WAIT) break;
      if (found >= 0) passed[found]++;
      else if (++sets < most) for (let index = 0; index < passed.length; index++) passed[index]++;
    }
    for (let index = 0; index < passed.length; index++) passed[index] = 0;
    return sets;
  }

  /** Has the `dropOldest` members with a backlog drop all but their newest sets. */
  trimTo(backlog: number): void {
    while (this.countSets(backlog + 1) > backlog) {
      this.discardUnmatched(true);
      for (const member of this.members) {
        if (member.spec.dropsOldest && member.spec.backlog !== null) member.evict();
      }
    }
  }

  /** Called when a member has dropped samples. They were needed if their partners have come. */
  noteDropped(member: MemberQueue, count: number, earliest: number, latest: number): void {
    const [from, to] = [earliest - this.windowNs, latest + this.windowNs];
    let isNeeded = true;
    let isPassed = true;
    for (const other of this.members) {
      if (other === member) continue;
      isNeeded &&= other.hasSeenBetween(from, to);
      isPassed &&= other.lastTime - member.dropped.latest > this.windowNs;
    }
    // What it dropped in an earlier gap of the others would widen the span of this one.
    if (isPassed && !isNeeded) member.dropped.clear();
    member.dropped.add(isNeeded ? 0 : count, earliest, latest);
    this.hasDropped = true;
    if (isNeeded) this.noteLoss(member, count, count);
  }

  /** Called for a member's new samples. What the others have dropped was needed if these are its partners. */
  noteArrivals(member: MemberQueue, count: number, earliest: number, latest: number): void {
    const [from, to] = [earliest - this.windowNs, latest + this.windowNs];
    for (const other of this.members) {
      const { dropped } = other;
      if (other === member || dropped.count === 0 || !dropped.overlaps(0, from, to)) continue;
      if (!this.haveSeen(member, other, from, to)) continue;
      const needed = Math.min(count, dropped.count);
      this.noteLoss(other, needed, dropped.countFrom(from));
      dropped.count -= needed;
    }
  }

  /** Reports a loss that an emit has revealed, and says whether there was one. */
  reportLoss(): boolean {
    const { losses } = this;
    if (losses.length === 0) return false;
    for (const { member, depth } of losses.splice(0)) member.reportLoss(depth);
    return true;
  }

  /** The operator has ended before it came to the samples whose loss it has yet to report. */
  forgetLosses(): void {
    for (const { member } of this.losses.splice(0)) member.counts.needed = 0;
  }

  /** Whether all members but these two have had a sample in this span. */
  private haveSeen(first: MemberQueue, second: MemberQueue, from: number, to: number): boolean {
    for (const member of this.members) {
      if (member !== first && member !== second && !member.hasSeenBetween(from, to)) return false;
    }
    return true;
  }

  private noteLoss(member: MemberQueue, count: number, missingSlots: number): void {
    if (member.counts.needed === 0 && !member.spec.dropsOldest) {
      this.losses.push({ member, depth: member.size + missingSlots });
    }
    member.counts.needed += count;
  }

  /**
   * Compares the heads. If they span more than the window, one has no partner: the lowest, unless the
   * highest is an outlier. The sample behind the highest tells which, so it waits for that one
   * unless waiting would delay a set, or a member `isFull`.
   */
  private compare(isFull: boolean): number {
    const { members, passed } = this;
    let lowest = 1 / 0;
    let highest = -1 / 0;
    let low = 0;
    let high = 0;
    for (let index = 0; index < members.length; index++) {
      const member = members[index];
      const head = member.inUse + passed[index];
      if (head >= member.count) return WAIT;
      const time = member.timeAt(head);
      if (time < lowest) {
        lowest = time;
        low = index;
      }
      if (time > highest) {
        highest = time;
        high = index;
      }
    }
    this.highest = highest;
    if (highest - lowest <= this.windowNs) return COMPLETE;
    const ahead = members[high];
    const behind = ahead.inUse + passed[high] + 1;
    if (behind < ahead.count) return highest - ahead.timeAt(behind) > this.windowNs ? high : low;
    if (isFull || ahead.closed) return low;
    const { closed, lastTime, spec } = members[low];
    if (!closed && highest - lastTime > this.windowNs) return WAIT;
    // A file that is read at full speed catches up with any stamp, so that does not clear a jump.
    const mayBeOutlier =
      spec.pacing === 'unpaced' && ahead.spec.pacing !== 'live' && ahead.hasJumped;
    return mayBeOutlier ? WAIT : low;
  }
}
