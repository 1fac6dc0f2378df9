import type { PlannedMissing } from '@hsdk/compile';
import type { Result } from '@hsdk/diagnostics';
import type { MissingReason } from '@hsdk/graph';
import type { Consumer } from './edge.ts';
import type { Fallback } from './fallback.ts';
import type { QueueSpec } from './input-queue.ts';
import { Mark } from './mark.ts';
import { LatestWithin } from './selection/latest-within.ts';
import { Search, type Selector } from './selection/selector.ts';
import { SideQueue } from './side-queue.ts';
import type { Store } from './storage/store.ts';

/** A history of no more objects than this is not worth searching for those that are too old. */
const MIN_OBJECTS = 8;

/** How a history picks, and what it does when it cannot. */
interface HistoryRules {
  readonly selector: Selector;
  /** Whether a sample that is merely too old makes it `TooStale`, as opposed to `NoMatch`. */
  readonly reportsStale: boolean;
  /** Whether candidates wait for it to catch up, as under `onWindow`. */
  readonly isAwaited: boolean;
  readonly missing: PlannedMissing;
  readonly fallback: Fallback | undefined;
  /** Whether its producer is an `onReady` source that feeds nothing else. */
  readonly ownsSource: boolean;
  /** Whether its samples are objects of any size, such as images in messages. */
  readonly holdsObjects: boolean;
}

/** An input with a scalar or bracket selector. A sample serves every candidate it qualifies for. */
export class HistoryQueue extends SideQueue {
  private readonly selector: Selector;
  private readonly reuse: Selector | undefined;
  private readonly search: Search;
  /** The previous candidate's time, which a clock reset of this input does not change. */
  private previous = Number.POSITIVE_INFINITY;
  /** The latest candidate for which samples were discarded as too old. */
  private highestCandidate = Number.NEGATIVE_INFINITY;
  private oldestSeen = Number.POSITIVE_INFINITY;
  private isDefaultForced = false;

  constructor(
    consumer: Consumer,
    store: Store,
    spec: QueueSpec,
    private readonly rules: HistoryRules,
  ) {
    super(consumer, store, spec, 'history', rules.selector.batches);
    const { reuseMaxAgeNs } = rules.missing;
    this.selector = rules.selector;
    this.reuse = reuseMaxAgeNs === null ? undefined : new LatestWithin(reuseMaxAgeNs);
    this.search = new Search(this.ring);
  }

  get degrades(): boolean {
    return this.selection === 'defaulted';
  }

  get hasSafeDefault(): boolean {
    return this.rules.missing.otherwise === 'safeDefault';
  }

  get isOldestWanted(): boolean {
    const { ring } = this;
    const isNew = (this.marks[ring.slotAt(0)] & Mark.Delivered) === 0;
    return isNew && ring.timeAt(0) <= this.consumer.trigger.nextTime();
  }

  /** From now on it gives its `safeDefault`, whatever it holds. */
  forceDefault(): void {
    this.isDefaultForced = true;
  }

  select(): boolean {
    const { search } = this;
    const { time } = this.consumer.moment;
    search.time = time;
    search.from = Math.min(this.previous, time);
    this.previous = time;
    this.lastCandidate = time;
    this.skipping = false;
    if (this.isDefaultForced || !this.selector.find(search) || this.mayHaveDroppedPick()) {
      return this.selectMissing();
    }
    if (this.selector.batches) {
      this.batch.from = search.from;
      this.pickRange(search.first, search.end);
    } else {
      this.pickSlot(this.ring.slotAt(search.first));
    }
    this.selection = 'selected';
    this.lastReason = undefined;
    return true;
  }

  override release(): void {
    super.release();
    if (this.rules.holdsObjects) this.discardOutOfReach();
    // Each tensor that it keeps is resident memory.
    const { backlog } = this.spec;
    if (backlog === null || this.size <= backlog) return;
    this.discardBefore(Math.min(this.firstUseful(this.lastCandidate), this.size - backlog));
    if (this.announcesRoom) this.announceRoom();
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

  override discardUnusable(): void {
    const { trigger, resetAfterNs } = this.consumer;
    const next = trigger.nextTime();
    // All that such a source could add for this candidate would be a clock reset. It can wait, and
    // then refill the history in one long run.
    if (this.rules.ownsSource && this.lastTime > next + resetAfterNs) return;
    const time = Number.isNaN(next) ? this.lastCandidate : next;
    // First only what a step back could not ask for either, since stamps may be out of order.
    this.discardBefore(this.firstUseful(time - resetAfterNs));
    if (this.isFull) this.discardBefore(this.firstUseful(time));
  }

  override miss(count: number, earliest: number, latest: number): void {
    super.miss(count, earliest, latest);
    const { ring } = this;
    for (let index = 0; index < ring.size; index++) {
      const time = ring.timeAt(index);
      if (time >= earliest && time <= latest) this.marks[ring.slotAt(index)] |= Mark.NewerDropped;
    }
  }

  protected override withoutPick(): Result<unknown> {
    return (this.selection === 'defaulted' && this.rules.fallback?.()) || super.withoutPick();
  }

  protected override evictAt(index: number): void {
    const { ring } = this;
    for (let at = index - 1; at >= 0 && ring.timeAt(at) === ring.timeAt(index); at--) {
      this.marks[ring.slotAt(at)] |= Mark.NewerDropped;
    }
    super.evictAt(index);
  }

  protected override clearStreamState(): void {
    super.clearStreamState();
    this.highestCandidate = Number.NEGATIVE_INFINITY;
    this.oldestSeen = Number.POSITIVE_INFINITY;
  }

  /** Whether any sample is in use, or has yet to fire. */
  protected isAnyPinned(): boolean {
    return this.inUse > 0;
  }

  /** Whether a sample that was dropped might have been the last search's answer. */
  private mayHaveDroppedPick(): boolean {
    const { time, lowest, highest, first, end } = this.search;
    if (this.dropped.overlaps(time, lowest, highest)) return true;
    return (
      first >= 0 &&
      first < Math.min(end, this.ring.size) &&
      (this.marks[this.ring.slotAt(first)] & Mark.NewerDropped) !== 0
    );
  }

  private firstUseful(time: number): number {
    const { search } = this;
    search.time = time;
    search.from = Math.min(this.previous, time);
    const first = this.selector.firstUseful(search);
    return this.reuse ? Math.min(first, this.reuse.firstUseful(search)) : first;
  }

  /** Discards what not even a step back could ask for. One stray stamp of the driver's moves nothing. */
  private discardOutOfReach(): void {
    const { size } = this;
    if (size <= MIN_OBJECTS) return;
    const time = Math.min(this.lastCandidate, this.lastTime) - this.consumer.resetAfterNs;
    this.discardBefore(this.firstUseful(time));
    if (this.size < size && this.announcesRoom) this.announceRoom();
  }

  /** Discards in one go, stopping at a sample that is in use or has yet to fire. */
  private discardBefore(end: number): void {
    const { ring, marks } = this;
    let count = this.isAnyPinned() ? 0 : end;
    while (count < end && !(marks[ring.slotAt(count)] & (Mark.InUse | Mark.ToFire))) count++;
    if (count === 0) return;
    this.dropped.add(count, ring.timeAt(0), ring.timeAt(count - 1));
    this.highestCandidate = Math.max(this.highestCandidate, this.lastCandidate);
    this.oldestSeen = Math.min(this.oldestSeen, ring.timeAt(0));
    this.counts.dropped.superseded += this.removeFirst(count);
  }

  private selectMissing(): boolean {
    const { search, reuse } = this;
    this.lastReason = this.findMissingReason();
    const wasNeeded = this.lastReason === 'HistoryTooShort';
    if (wasNeeded) this.noteNeeded();
    if (reuse && !this.isDefaultForced) {
      const isFound = reuse.find(search);
      if (isFound && !this.mayHaveDroppedPick()) return this.selectReused();
      if (this.mayHaveDroppedPick() && !wasNeeded) this.noteNeeded();
    }
    const { otherwise } = this.rules.missing;
    this.selection = otherwise === 'safeDefault' ? 'defaulted' : 'absent';
    this.skipping = otherwise === 'skip';
    return !this.skipping;
  }

  private selectReused(): true {
    this.pickSlot(this.ring.slotAt(this.search.first));
    this.selection = 'reused';
    return true;
  }

  private noteNeeded(): void {
    const { ring, search, dropped, highestCandidate } = this;
    const { resetAfterNs } = this.consumer;
    // No depth would help a driver whose clock was reset.
    if (search.time < highestCandidate - resetAfterNs) return;
    this.counts.needed++;
    const reach = Math.min(search.from, search.time + search.lowest);
    const depth = ring.size + dropped.countFrom(reach);
    // For a driver that steps back, it must hold the stretch before a reset, and as much again.
    const spanNs = this.lastTime - dropped.earliest;
    const perReset = (this.size + dropped.count) * Math.min(1, resetAfterNs / spanNs);
    this.reportLoss(search.time < highestCandidate ? Math.max(depth, 2 * perReset) : depth);
  }

  private findMissingReason(): MissingReason {
    const { search, ring } = this;
    const { time } = search;
    if (this.spec.producer === undefined) return 'NotConnected';
    if (this.isDefaultForced) return 'EndOfStream';
    if (this.counts.accepted === 0) return 'NeverSeen';
    if (this.mayHaveDroppedPick()) return 'HistoryTooShort';
    if (this.rules.isAwaited && !this.isReady(time)) return 'WindowTimeout';
    if (this.closed && (search.end > ring.size || !this.hasLater(time))) return 'EndOfStream';
    return this.rules.reportsStale && (search.end > 0 || this.oldestSeen <= time)
      ? 'TooStale'
      : 'NoMatch';
  }
}
