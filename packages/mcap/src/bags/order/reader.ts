import type { FaultHandler } from '../faults.ts';
import type { Span, Store } from '../storage/contents.ts';
import { Cursor, type Routes } from './cursor.ts';
import { since } from './log-time.ts';

/** Where more chunks than this overlap in time, those needed last are read again when they are. */
const MAX_HELD_BYTES = 2 ** 27;

function compare<R>(a: Cursor<R>, b: Cursor<R>): number {
  return since(a, b) || a.rank - b.rank;
}

function mayHold<R>({ channelIds, channels }: Span, routes: Routes<R>): boolean {
  if (channelIds.size === 0) return true;
  return [...channels].some(([id, channel]) => channelIds.has(id) && routes.has(channel));
}

/** Gives a bag's messages by log time, ties in file order; or else in file order alone. */
export class MessageReader<R> {
  /** The spans not yet read, and those being read. In both the next comes last. */
  private readonly waiting: Cursor<R>[];
  private readonly open: Cursor<R>[] = [];
  private readonly spanCount: number;

  constructor(
    store: Store,
    private readonly routes: Routes<R>,
    private readonly onFault: FaultHandler,
    private readonly order: 'time' | 'file' = 'time',
  ) {
    this.waiting = store.spans
      .filter((span) => mayHold(span, routes))
      .map((span, rank) => new Cursor<R>(store, span, rank));
    if (order === 'time') this.waiting.sort(compare);
    this.waiting.reverse();
    this.spanCount = this.waiting.length;
  }

  /** The share of the spans that are done with. */
  get fractionRead(): number {
    return 1 - (this.waiting.length + this.open.length) / (this.spanCount || 1);
  }

  /** A cursor that stands at the next message until the next call. */
  next(): Cursor<R> | undefined {
    const { open, waiting } = this;
    if (open.length > 0) {
      if (open[open.length - 1].advance()) this.settleLast();
      else open.pop();
    }
    while (waiting.length > 0 && this.isDue(waiting[waiting.length - 1])) {
      const cursor = waiting.pop() as Cursor<R>;
      if (!cursor.open(this.routes, this.order, this.onFault)) continue;
      open.push(cursor);
      this.settleLast();
      this.shelveExcess();
    }
    if (open.length === 0) return undefined;
    const cursor = open[open.length - 1];
    if (cursor.view.byteLength === 0) {
      cursor.unshelve();
      this.shelveExcess();
    }
    return cursor;
  }

  private isDue(cursor: Cursor<R>): boolean {
    const { open } = this;
    return (
      open.length === 0 || (this.order === 'time' && compare(cursor, open[open.length - 1]) < 0)
    );
  }

  private settleLast(): void {
    const { open } = this;
    let at = open.length - 1;
    const cursor = open[at];
    for (; at > 0 && compare(open[at - 1], cursor) < 0; at--) open[at] = open[at - 1];
    open[at] = cursor;
  }

  private shelveExcess(): void {
    const { open } = this;
    let held = 0;
    for (let at = open.length - 2; at >= 0; at--) {
      held += open[at].view.byteLength;
      if (held > MAX_HELD_BYTES) open[at].shelve();
    }
  }
}
