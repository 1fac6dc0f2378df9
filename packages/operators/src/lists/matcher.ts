import type { Time } from '@hsdk/graph';
import type { Elements } from './elements.ts';
import { Fifo } from './fifo.ts';

/** A list that has been announced by its count. */
export class ExpectedList {
  time: Time = Number.NaN;
  count = 0;
}

/** Items in a row that have one capture time: those that have arrived, or those that are expected. */
class Group {
  time: Time = Number.NaN;
  items = 0;
  /** Of an expected group: how many lists it is for, and whether a count before one of them was lost. */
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

/** What a matcher reports. */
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
  private readonly lists = new Fifo(() => new ExpectedList());
  private readonly expected = new Fifo(() => new Group());
  private readonly arrived = new Fifo(() => new Group());
  private hasEnded = false;
  private hasGap = false;
  private heldItems = 0;
  /** How many of the oldest items are known to make whole lists. */
  private matchedItems = 0;
  /** The capture time of the last mismatch. Its further items cannot be told from those given up. */
  private mismatchTime: Time = Number.NaN;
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
    const group = groupFor(this.expected, time);
    group.items += count;
    group.lists++;
    group.followsGap ||= this.hasGap;
    this.hasGap = false;
  }

  addItem(time: Time): void {
    groupFor(this.arrived, time).items++;
    this.heldItems++;
  }

  /** No more will come. */
  end(): void {
    this.hasEnded = true;
  }

  /** Gives up what can no longer be whole, and gives the oldest list if that is whole. */
  next(): ExpectedList | undefined {
    for (;;) {
      const list = this.lists.first;
      const wanted = this.expected.first;
      if (list === undefined) {
        if (!this.hasUnexpectedItems()) return undefined;
        this.dropUnexpectedItems();
      } else if (list.count <= this.matchedItems || wanted === undefined) {
        return list;
      } else if (wanted.isLost) {
        this.shiftList(list, wanted);
      } else {
        const state = this.classify(list, wanted);
        if (state === 'pending') return undefined;
        if (state === 'whole') this.accept(wanted);
        else if (state === 'unexpected') this.dropUnexpectedItems();
        else this.giveUp(wanted);
      }
    }
  }

  /** Forgets the list that `next` gave. */
  take(list: ExpectedList): void {
    if (list.count > 0) this.shiftItems(list.count);
    this.matchedItems -= list.count;
    this.shiftList(list, list.count > 0 ? this.expected.first : undefined);
  }

  private classify(list: ExpectedList, wanted: Group): 'whole' | 'pending' | 'lost' | 'unexpected' {
    const got = this.arrived.first;
    if (got === undefined) return this.isOverdue(list) ? 'lost' : 'pending';
    if (got.time !== wanted.time) {
      // Stamps may step back, so a match further on counts for more than which is earlier.
      if (includes(this.expected, got.time)) return 'lost';
      const areUnexpected =
        got.time < wanted.time || wanted.followsGap || includes(this.arrived, wanted.time);
      return areUnexpected ? 'unexpected' : 'lost';
    }
    if (wanted.time === this.mismatchTime) return 'lost';
    const hasAllItems = this.arrived.length > 1 || this.hasEnded;
    if (got.items > wanted.items) {
      const isFarAhead = this.heldItems - wanted.items > this.maxEarlyItems;
      return this.expected.length > 1 || this.hasEnded || isFarAhead ? 'lost' : 'pending';
    }
    // The items of a count that was lost could make up the number.
    if (got.items === wanted.items && (hasAllItems || !wanted.followsGap)) return 'whole';
    if (hasAllItems) return 'lost';
    if (got.items >= this.maxItemsOfOneTime) this.events.overflowed(wanted.time, wanted.lists);
    return this.isOverdue(list) ? 'lost' : 'pending';
  }

  private accept(wanted: Group): void {
    this.matchedItems = wanted.items;
    this.mismatchTime = Number.NaN;
  }

  private isOverdue(list: ExpectedList): boolean {
    const newest = this.lists.last as ExpectedList;
    const isLate = newest.time - list.time > this.maxAge;
    return this.hasEnded || isLate || this.lists.length > MAX_WAITING_LISTS;
  }

  private hasUnexpectedItems(): boolean {
    return this.heldItems > (this.hasEnded ? 0 : this.maxEarlyItems);
  }

  private dropUnexpectedItems(): void {
    const { time, items } = this.arrived.first as Group;
    this.shiftItems(items);
    this.mismatchTime = time;
    this.events.mismatched(time, items, 0, 0);
  }

  private giveUp(wanted: Group): void {
    const got = this.arrived.first;
    const items = got?.time === wanted.time ? got.items : 0;
    if (items > 0) this.shiftItems(items);
    wanted.isLost = true;
    this.mismatchTime = wanted.time;
    this.events.mismatched(wanted.time, items, wanted.items, wanted.lists);
  }

  private shiftItems(count: number): void {
    const got = this.arrived.first as Group;
    got.items -= count;
    this.heldItems -= count;
    if (got.items === 0) this.arrived.drop();
  }

  private shiftList({ count }: ExpectedList, wanted: Group | undefined): void {
    this.lists.drop();
    if (wanted === undefined) return;
    wanted.items -= count;
    if (--wanted.lists === 0) this.expected.drop();
  }
}

function groupFor(groups: Fifo<Group>, time: Time): Group {
  const { last } = groups;
  if (last?.time === time) return last;
  const group = groups.push();
  group.time = time;
  group.items = group.lists = 0;
  group.followsGap = group.isLost = false;
  return group;
}

function includes(groups: Fifo<Group>, time: Time): boolean {
  for (let index = 0; index < groups.length; index++)
    if (groups.at(index).time === time) return true;
  return false;
}
