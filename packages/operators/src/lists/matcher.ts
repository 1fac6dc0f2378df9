import type { Time } from '@hsdk/graph';
import type { Elements } from './elements.ts';
import { Fifo } from './fifo.ts';

/** A list that has been announced by its count. */
export class Announced {
  time: Time = Number.NaN;
  count = 0;
}

/** Items in a row that have one capture time: those that have arrived, or those that are expected. */
class Run {
  time: Time = Number.NaN;
  items = 0;
  /** Of an expected run: how many lists it is for, and whether a count before one of them was lost. */
  lists = 0;
  followsGap = false;
  isLost = false;
}

/** Lists of one capture time wait for each other, since only their sum shows a loss; but only so many. */
const MAX_ITEMS_OF_ONE_TIME = 2 ** 20;
const MAX_BYTES_OF_ONE_TIME = 2 ** 28;
/** How many lists may wait behind one that lacks items, and how many lists' items for their counts. */
const MAX_WAITING_LISTS = 2 ** 20;
const MAX_EARLY_LISTS = 256;

/** What a matcher tells of. */
export interface MatcherEvents {
  /** The oldest `items` belong to no whole list. `lists` are given up, which wanted `wanted` items. */
  mismatched(time: Time, items: number, wanted: number, lists: number): void;
  /** More lists of one capture time wait for each other than may be held. */
  overflowed(time: Time, lists: number): never;
}

/**
 * Decides which items belong to which count. Both come in order, either may be ahead, and any may be
 * lost. A list is whole only if just as many items have its capture time as were announced for it.
 */
export class Matcher {
  private readonly lists = new Fifo(() => new Announced());
  private readonly expected = new Fifo(() => new Run());
  private readonly arrived = new Fifo(() => new Run());
  private hasEnded = false;
  private hasGap = false;
  private heldItems = 0;
  /** How many of the oldest items are known to make whole lists. */
  private soundItems = 0;
  /** The capture time of the last mismatch. Its further items cannot be told from those given up. */
  private spoiledTime: Time = Number.NaN;
  private readonly maxEarlyItems: number;
  private readonly maxItemsOfOneTime: number;

  constructor(
    { max, bytes }: Elements,
    private readonly maxAge: number,
    private readonly events: MatcherEvents,
  ) {
    this.maxEarlyItems = MAX_EARLY_LISTS * max;
    const room = Math.min(MAX_ITEMS_OF_ONE_TIME, MAX_BYTES_OF_ONE_TIME / bytes);
    this.maxItemsOfOneTime = Math.max(2 * max, room);
  }

  get isEmpty(): boolean {
    return this.lists.length === 0 && this.heldItems === 0;
  }

  addCount(time: Time, count: number, followsGap: boolean): void {
    const list = this.lists.push();
    list.time = time;
    list.count = count;
    this.hasGap ||= followsGap;
    if (count === 0) return;
    const run = runFor(this.expected, time);
    run.items += count;
    run.lists++;
    run.followsGap ||= this.hasGap;
    this.hasGap = false;
  }

  addItem(time: Time): void {
    runFor(this.arrived, time).items++;
    this.heldItems++;
  }

  /** No more will come. */
  end(): void {
    this.hasEnded = true;
  }

  /** Gives up what can no longer be whole, and gives the oldest list if that is whole. */
  next(): Announced | undefined {
    for (;;) {
      const list = this.lists.first;
      const wanted = this.expected.first;
      if (list === undefined) {
        if (!this.hasStrays()) return undefined;
        this.dropStrays();
      } else if (list.count <= this.soundItems || wanted === undefined) {
        return list;
      } else if (wanted.isLost) {
        this.shiftList(list, wanted);
      } else {
        const verdict = this.judge(list, wanted);
        if (verdict === 'open') return undefined;
        if (verdict === 'whole') this.accept(wanted);
        else if (verdict === 'strays') this.dropStrays();
        else this.giveUp(wanted);
      }
    }
  }

  /** Forgets the list that `next` gave. */
  take(list: Announced): void {
    if (list.count > 0) this.shiftItems(list.count);
    this.soundItems -= list.count;
    this.shiftList(list, list.count > 0 ? this.expected.first : undefined);
  }

  private judge(list: Announced, wanted: Run): 'whole' | 'open' | 'lost' | 'strays' {
    const got = this.arrived.first;
    if (got === undefined) return this.isOverdue(list) ? 'lost' : 'open';
    if (got.time !== wanted.time) {
      // Stamps may step back, so a match further on counts for more than which is earlier.
      if (includes(this.expected, got.time)) return 'lost';
      const areStrays =
        got.time < wanted.time || wanted.followsGap || includes(this.arrived, wanted.time);
      return areStrays ? 'strays' : 'lost';
    }
    if (wanted.time === this.spoiledTime) return 'lost';
    const hasAllItems = this.arrived.length > 1 || this.hasEnded;
    if (got.items > wanted.items) {
      const isFarAhead = this.heldItems - wanted.items > this.maxEarlyItems;
      return this.expected.length > 1 || this.hasEnded || isFarAhead ? 'lost' : 'open';
    }
    // The items of a count that was lost could make up the number.
    if (got.items === wanted.items && (hasAllItems || !wanted.followsGap)) return 'whole';
    if (hasAllItems) return 'lost';
    if (got.items >= this.maxItemsOfOneTime) this.events.overflowed(wanted.time, wanted.lists);
    return this.isOverdue(list) ? 'lost' : 'open';
  }

  private accept(wanted: Run): void {
    this.soundItems = wanted.items;
    this.spoiledTime = Number.NaN;
  }

  private isOverdue(list: Announced): boolean {
    const newest = this.lists.last as Announced;
    const isLate = newest.time - list.time > this.maxAge;
    return this.hasEnded || isLate || this.lists.length > MAX_WAITING_LISTS;
  }

  private hasStrays(): boolean {
    return this.heldItems > (this.hasEnded ? 0 : this.maxEarlyItems);
  }

  private dropStrays(): void {
    const { time, items } = this.arrived.first as Run;
    this.shiftItems(items);
    this.spoiledTime = time;
    this.events.mismatched(time, items, 0, 0);
  }

  private giveUp(wanted: Run): void {
    const got = this.arrived.first;
    const items = got?.time === wanted.time ? got.items : 0;
    if (items > 0) this.shiftItems(items);
    wanted.isLost = true;
    this.spoiledTime = wanted.time;
    this.events.mismatched(wanted.time, items, wanted.items, wanted.lists);
  }

  private shiftItems(count: number): void {
    const got = this.arrived.first as Run;
    got.items -= count;
    this.heldItems -= count;
    if (got.items === 0) this.arrived.drop();
  }

  private shiftList({ count }: Announced, wanted: Run | undefined): void {
    this.lists.drop();
    if (wanted === undefined) return;
    wanted.items -= count;
    if (--wanted.lists === 0) this.expected.drop();
  }
}

function runFor(runs: Fifo<Run>, time: Time): Run {
  const { last } = runs;
  if (last?.time === time) return last;
  const run = runs.push();
  run.time = time;
  run.items = run.lists = 0;
  run.followsGap = run.isLost = false;
  return run;
}

function includes(runs: Fifo<Run>, time: Time): boolean {
  for (let index = 0; index < runs.length; index++) if (runs.at(index).time === time) return true;
  return false;
}
