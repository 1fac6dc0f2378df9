import type { FaultHandler } from '../faults.ts';
import type { BagChannel, BagStore, Span } from '../storage/contents.ts';
import { MessageCursor, type Order } from './cursor.ts';
import { CursorHeap, compare } from './cursor-heap.ts';
import { WHOLE, type Window } from './range.ts';

/** What a reader does with each channel. The others are passed over. */
type Routes<R> = ReadonlyMap<BagChannel, R>;

/** A cursor for each span that may hold a wanted message, in file order. */
function cursorsOf<R>(store: BagStore, routes: Routes<R>, window: Window): MessageCursor<R>[] {
  const tables = new Map<Span['channels'], (R | undefined)[]>();
  return store.spans.flatMap((span, rank) => {
    const { startNs, endNs } = store.clock.extentOf(span);
    if (window !== WHOLE && (startNs >= window.endNs || endNs < window.startNs)) return [];
    const byId = tables.get(span.channels) ?? [];
    if (!tables.has(span.channels)) {
      for (const [id, channel] of span.channels) byId[id] = routes.get(channel);
      tables.set(span.channels, byId);
    }
    const ids = [...span.channelIds];
    const mayHold = ids.length === 0 || ids.some((id) => byId[id] !== undefined);
    return mayHold ? [new MessageCursor(store, span, rank, byId, window)] : [];
  });
}

/** Gives a bag's messages by log time, ties in file order; or else in file order alone. */
export class MessageReader<R> {
  /** The spans not yet read. The next comes last. */
  private readonly waiting: MessageCursor<R>[];
  private readonly open = new CursorHeap<R>();
  private readonly spanCount: number;

  constructor(
    store: BagStore,
    routes: Routes<R>,
    private readonly onFault: FaultHandler,
    window: Window = WHOLE,
    private readonly order: Order = 'time',
  ) {
    this.waiting = cursorsOf(store, routes, window);
    if (order === 'time') this.waiting.sort(compare);
    this.waiting.reverse();
    this.spanCount = this.waiting.length;
  }

  /** The share of the spans that are done with. */
  get fractionRead(): number {
    return 1 - (this.waiting.length + this.open.size) / (this.spanCount || 1);
  }

  /** A cursor that stands at the next message until the next call. */
  next(): MessageCursor<R> | undefined {
    const { open, waiting } = this;
    const last = open.first;
    if (last?.advance()) open.settle(last);
    else if (last !== undefined) open.removeFirst();
    for (;;) {
      const { first } = open;
      if (waiting.length > 0 && this.precedes(waiting[waiting.length - 1], first)) {
        this.read(waiting.pop() as MessageCursor<R>);
      } else if (first?.isUnloaded) {
        open.removeFirst();
        this.read(first);
      } else {
        return first;
      }
    }
  }

  private precedes(cursor: MessageCursor<R>, first: MessageCursor<R> | undefined): boolean {
    return first === undefined || (this.order === 'time' && compare(cursor, first) < 0);
  }

  private read(cursor: MessageCursor<R>): void {
    if (cursor.open(this.order, this.onFault)) this.open.add(cursor);
  }
}
