import { type Result, RuntimeError } from '@hsdk/diagnostics';
import {
  type Duration,
  type ExecutionContext,
  formatDuration,
  Input,
  Operator,
  Output,
  type PayloadType,
  type Time,
  t,
} from '@hsdk/graph';
import { checkOptions, hasPendingWork, type PendingWork } from '@hsdk/graph/add-on';
import { check } from '../arguments.ts';
import type { Source } from '../operator-types.ts';
import { tokens } from '../tokens.ts';
import { type ElementOf, type Elements, elementsOf, type Splittable } from './elements.ts';
import { type HeldItems, heldItemsOf } from './held-items.ts';
import { type ExpectedList, Matcher } from './matcher.ts';

/** Options of {@link gather}. */
export interface GatherOptions {
  /** What a list that has lost an item does: it is left out with a warning (the default), or fails the run. */
  readonly onIncomplete?: 'skip' | 'fail';
  /**
   * How long to wait for a list's items, in capture time: the list is given up when a count arrives
   * that was captured more than this after it. Unless given, there is no limit.
   */
  readonly maxAge?: Duration;
}

/** What {@link gather} makes. */
export interface Gather<L extends Splittable> extends Source<L> {
  /** How many items make the next list. Connect it to the `count` of `split`. */
  readonly count: Input<typeof t.u32>;
  /** The items, one sample each. */
  readonly item: Input<ElementOf<L>>;
}

const ADVICE =
  'between split and gather, use blocking flows, and steps that emit one sample for each with its capture time';

const incomplete = (message: string): RuntimeError =>
  new RuntimeError('Failure', message, { token: tokens.RUNTIME_LIST_INCOMPLETE });

class GatherBase extends Operator implements PendingWork {
  readonly count = new Input(t.u32);
  readonly item: Input;
  readonly out: Output;
  private readonly held: HeldItems;
  private readonly matcher: Matcher;
  private whole: ExpectedList | undefined;
  private nextSequence = 0;
  private mismatches = 0;
  private readonly lost = { lists: 0, items: 0 };
  declare private ctx: ExecutionContext;

  constructor(
    list: PayloadType,
    private readonly elements: Elements,
    private readonly options: GatherOptions,
  ) {
    super();
    this.item = new Input(elements.type);
    this.out = new Output(list);
    this.held = heldItemsOf(elements.type);
    this.matcher = new Matcher(elements, options.maxAge ?? Number.POSITIVE_INFINITY, this);
  }

  [hasPendingWork](haveInputsEnded: boolean): boolean {
    return this.whole !== undefined || (haveInputsEnded && !this.matcher.isEmpty);
  }

  override ownCounts(): Record<string, number> {
    return { lost: this.lost.lists };
  }

  compute(ctx: ExecutionContext): Result | undefined {
    const { matcher, held } = this;
    this.ctx = ctx;
    if (this.count.state === 'selected') {
      this.addCount();
    } else if (this.item.state === 'selected') {
      const { data, captureTime } = this.item.selectedSample().unwrap();
      held.add(data);
      matcher.addItem(captureTime);
    } else if (this.whole === undefined) {
      matcher.end();
    }
    const list = this.whole ?? matcher.next();
    if (list === undefined) return undefined;
    const result = held.emit(list.count, this.out, list.time);
    held.drop(list.count);
    matcher.take(list);
    this.whole = matcher.next();
    return result;
  }

  override stop({ log, path }: ExecutionContext): void {
    const { lists, items } = this.lost;
    if (this.mismatches > 1) log.warn(`${path} left out ${lists} lists and ${items} items in all`);
  }

  mismatched(time: Time, items: number, wanted: number, lists: number): void {
    this.held.drop(items);
    this.lost.lists += lists;
    this.lost.items += items;
    const { path, log } = this.ctx;
    const problem = `${path} got ${items} items captured at ${formatDuration(time)}, where its counts say ${wanted}`;
    if (this.options.onIncomplete === 'fail') throw incomplete(`${problem}; ${ADVICE}`);
    // The first, the tenth, the hundredth and so on.
    if (!Number.isInteger(Math.log10(++this.mismatches))) return;
    log.warn(`${problem}, and has left out ${this.lost.lists} lists so far; ${ADVICE}`);
  }

  overflowed(time: Time, lists: number): never {
    throw incomplete(
      `${this.ctx.path} holds ${lists} lists captured at ${formatDuration(time)}, and cannot tell whether one has lost an item; give each list a time of its own, as a source's rate does`,
    );
  }

  private addCount(): void {
    const { data, captureTime, sequence } = this.count.selectedSample().unwrap();
    const { min, max } = this.elements;
    if (data < min || data > max) {
      const holds = min === max ? `exactly ${max}` : `${max} at most`;
      const message = `${this.ctx.path} got a count of ${data}, but ${this.out.type.name} holds ${holds}`;
      throw new RuntimeError('InvalidArgument', message);
    }
    this.matcher.addCount(captureTime, data, sequence !== this.nextSequence);
    this.nextSequence = sequence + 1;
  }
}

/**
 * For each number on `count`, emits a list of that many samples of `item`, which have the count's
 * capture time. Lists leave in order, and one that has lost an item is never made up from another's.
 */
export function gather<L extends Splittable>(
  list: L,
  options: GatherOptions = {},
): new () => Gather<L> {
  const elements = elementsOf(list, 'gather');
  checkOptions('gather()', options, ['onIncomplete', 'maxAge']);
  const { onIncomplete = 'skip', maxAge } = options;
  const isChoice = onIncomplete === 'skip' || onIncomplete === 'fail';
  check.that(isChoice, "gather's onIncomplete", onIncomplete, "'skip' or 'fail'");
  if (maxAge !== undefined) {
    check.that(
      Number.isFinite(maxAge) && maxAge > 0,
      "gather's maxAge",
      maxAge,
      'a duration above 0',
    );
    check.duration("gather's maxAge", maxAge, 'interval');
  }
  class GatherList extends GatherBase {
    constructor() {
      super(list, elements, { onIncomplete, maxAge });
    }
  }
  return GatherList as unknown as new () => Gather<L>;
}
