import type { MemberQueue } from '../../edges/member-queue.ts';
import type { DropReason } from '../../edges/tally.ts';
import type { Node } from '../node.ts';
import { Trigger } from './trigger.ts';

/** A candidate whenever the first samples of all members lie within one window. */
export class OnAligned extends Trigger {
  private highest = Number.NaN;

  constructor(
    node: Node,
    private readonly members: readonly MemberQueue[],
    private readonly windowNs: number,
  ) {
    super(node);
  }

  hasCandidate(): boolean {
    const { members } = this;
    for (;;) {
      let lowest = 1 / 0;
      let highest = -1 / 0;
      for (let index = 0; index < members.length; index++) {
        const { count, time } = members[index];
        if (count <= 0) return false;
        if (time < lowest) lowest = time;
        if (time > highest) highest = time;
      }
      this.highest = highest;
      if (highest - lowest <= this.windowNs) return true;
      for (let index = 0; index < members.length; index++) {
        if (members[index].time === lowest) members[index].dropUnmatched();
      }
    }
  }

  /**
   * Whether the latest arrival on an empty member would be dropped as soon as it was looked at, which
   * spares waking the operator for it. Not in a simulated run: the answer depends on which of two
   * producers went first in a sweep.
   */
  isHopeless(arrived: MemberQueue): boolean {
    const { members, node } = this;
    if (node.gate !== 0 || node.scheduler.simulated) return false;
    for (let index = 0; index < members.length; index++) {
      const member = members[index];
      if (member === arrived) continue;
      if (member.count <= 0 || member.time - arrived.lastTime <= this.windowNs) return false;
      // The same activation may be about to replace that member's first sample, by a clock reset.
      if (member.spec.producer === arrived.spec.producer) return false;
    }
    return true;
  }

  take(): void {
    this.node.time = this.highest;
    const { members } = this;
    for (let index = 0; index < members.length; index++) members[index].pickNext();
  }

  override deliver(): void {
    const { members } = this;
    for (let index = 0; index < members.length; index++) members[index].deliver();
  }

  settle(reason: DropReason): void {
    const { members } = this;
    for (let index = 0; index < members.length; index++) members[index].consume(reason);
  }

  exhausted(): boolean {
    for (const member of this.members) if (member.closed && !member.hasNext()) return true;
    return false;
  }

  nextTime(): number {
    let highest = Number.NEGATIVE_INFINITY;
    for (const member of this.members) {
      highest = Math.max(highest, member.hasNext() ? member.nextTime() : Number.NaN);
    }
    return highest;
  }
}
