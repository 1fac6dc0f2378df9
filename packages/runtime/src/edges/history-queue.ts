import type { PlannedMissing } from '@hsdk/compile';
import type { Result } from '@hsdk/diagnostics';
import type { MissingReason } from '@hsdk/graph';
import { reportShortHistory } from '../diagnose/stream-reports.ts';
import type { Node } from '../kernel/node.ts';
import type { Fallback } from './input-port.ts';
import type { QueueSpec } from './input-queue.ts';
import { Mark } from './marked-queue.ts';
import { LatestWithin } from './selection/latest-within.ts';
import { Losses } from './selection/losses.ts';
import { Search, type Selector } from './selection/selector.ts';
import { SideQueue } from './side-queue.ts';
import type { Store } from './storage/store.ts';
import type { DropReason } from './tally.ts';

/** How a history picks, and what it does when it cannot. */
export interface HistoryRules {
  readonly selector: Selector;
  /** Whether a sample that is merely too old makes it `TooStale`, as opposed to `NoMatch`. */
  readonly ages: boolean;
  readonly missing: PlannedMissing;
  readonly fallback: Fallback | undefined;
}

/** An input with a scalar or bracket selector. A sample serves every candidate it qualifies for. */
export class HistoryQueue extends SideQueue {
  private readonly selector: Selector;
  private readonly reuse: Selector | undefined;
  private readonly search: Search;
  private readonly losses = new Losses();
  /** The previous candidate's time, which a clock reset of this input does not change. */
  private previous = Number.POSITIVE_INFINITY;
  private highestCandidate = Number.NEGATIVE_INFINITY;
  private oldestSeen = Number.POSITIVE_INFINITY;

  constructor(
    node: Node,
    store: Store,
    spec: QueueSpec,
    private readonly rules: HistoryRules,
  ) {
    super(node, store, spec, rules.selector.batches);
    const { reuseMaxAgeNs } = rules.missing;
    this.selector = rules.selector;
    this.reuse = reuseMaxAgeNs === null ? undefined : new LatestWithin(reuseMaxAgeNs);
    this.search = new Search(this.ring);
  }

  override get yields(): boolean {
    return true;
  }

  select(): boolean {
    const { search } = this;
    const { time } = this.node;
    this.aim(time);
    this.previous = time;
    this.lastCandidate = time;
    this.skipping = false;
    if (!this.selector.find(search) || this.isInDoubt()) return this.selectMissing();
    if (this.selector.batches) {
      this.batch.from = search.from;
      this.pickRange(search.first, search.end);
    } else {
      this.pickOne(search.first);
    }
    this.selection = 'selected';
    this.missingReason = undefined;
    return true;
  }

  override isReady(time: number): boolean {
    const { lookahead } = this.selector;
    if (lookahead === 0) return super.isReady(time);
    const { ring } = this;
    return this.closed || (ring.size >= lookahead && ring.timeAt(ring.size - lookahead) > time);
  }

  override skipsFrom(time: number): boolean {
    return this.rules.missing.otherwise === 'skip' && this.firstUseful(time) === this.ring.size;
  }

  override retire(): void {
    const next = this.node.trigger.nextTime();
    const time = Number.isNaN(next) ? this.lastCandidate : next;
    // First only what a step back could not ask for either, since stamps may be untidy.
    this.retireBefore(this.firstUseful(time - this.node.resetAfterNs));
    if (!this.hasRoom()) this.retireBefore(this.firstUseful(time));
  }

  override miss(count: number, latestTime: number): void {
    const earliest = this.lastTime < latestTime ? this.lastTime : Number.NEGATIVE_INFINITY;
    this.losses.add(count, earliest, latestTime);
    super.miss(count, latestTime);
  }

  protected override withoutPick(): Result<unknown> {
    return (this.selection === 'defaulted' && this.rules.fallback?.()) || super.withoutPick();
  }

  protected override drop(index: number, reason: DropReason): void {
    const time = this.ring.timeAt(index);
    if (reason !== 'reset') {
      this.losses.add(1, time, time);
      for (let at = index - 1; at >= 0 && this.ring.timeAt(at) === time; at--) {
        this.marks[this.ring.slotAt(at)] |= Mark.Outlived;
      }
    }
    super.drop(index, reason);
  }

  protected override forget(): void {
    super.forget();
    this.losses.clear();
    this.highestCandidate = Number.NEGATIVE_INFINITY;
    this.oldestSeen = Number.POSITIVE_INFINITY;
  }

  /** Whether any sample is in use, or has yet to fire. */
  protected isAnyPinned(): boolean {
    return this.inUse > 0;
  }

  /** Whether a sample that was given up might have been the last search's answer. */
  private isInDoubt(): boolean {
    const { search } = this;
    if (this.losses.affect(search)) return true;
    const { first, end } = search;
    return (
      first >= 0 &&
      first < Math.min(end, this.ring.size) &&
      (this.marks[this.ring.slotAt(first)] & Mark.Outlived) !== 0
    );
  }

  private aim(time: number): void {
    this.search.time = time;
    this.search.from = Math.min(this.previous, time);
  }

  private firstUseful(time: number): number {
    this.aim(time);
    const first = this.selector.firstUseful(this.search);
    return this.reuse ? Math.min(first, this.reuse.firstUseful(this.search)) : first;
  }

  /** Retires in one go, stopping at a sample that is in use or has yet to fire. */
  private retireBefore(end: number): void {
    const { ring, marks } = this;
    let count = this.isAnyPinned() ? 0 : end;
    while (count < end && !(marks[ring.slotAt(count)] & (Mark.InUse | Mark.ToFire))) count++;
    if (count === 0) return;
    this.losses.add(count, ring.timeAt(0), ring.timeAt(count - 1));
    this.highestCandidate = Math.max(this.highestCandidate, this.lastCandidate);
    this.oldestSeen = Math.min(this.oldestSeen, ring.timeAt(0));
    this.tally.dropped.superseded += this.removeFirst(count);
  }

  private selectMissing(): boolean {
    const { search, reuse } = this;
    this.missingReason = this.explain();
    if (reuse?.find(search) && !this.isInDoubt()) {
      this.pickOne(search.first);
      this.selection = 'reused';
      return true;
    }
    const { otherwise } = this.rules.missing;
    this.selection = otherwise === 'safeDefault' ? 'defaulted' : 'absent';
    if (otherwise === 'safeDefault') this.node.degraded = true;
    this.skipping = otherwise === 'skip';
    return !this.skipping;
  }

  private explain(): MissingReason {
    const { search, ring } = this;
    const { time } = search;
    if (!this.connected) return 'NotConnected';
    if (this.tally.accepted === 0) return 'NeverSeen';
    if (this.isInDoubt()) {
      // No depth would help a mailbox, which asked to lose samples, or a driver that was reset.
      if (!this.spec.dropsOldest && time >= this.highestCandidate - this.node.resetAfterNs) {
        reportShortHistory(this, ring.size + this.losses.countFrom(search.from));
      }
      return 'HistoryTooShort';
    }
    if (this.node.trigger.waitsForSides && !this.isReady(time)) return 'WindowTimeout';
    if (this.closed && (search.end > ring.size || !this.hasLater(time))) return 'EndOfStream';
    return this.rules.ages && (search.end > 0 || this.oldestSeen <= time) ? 'TooStale' : 'NoMatch';
  }
}
