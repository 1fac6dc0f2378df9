import { nsBetween } from '@hsdk/graph/add-on';
import type { MessageCursor } from './cursor.ts';

/** Where more chunks than this overlap in time, those needed last are read again when they are. */
const MAX_HELD_BYTES = 2 ** 27;

/** By log time, ties in file order. */
export function compare<R>(a: MessageCursor<R>, b: MessageCursor<R>): number {
  return nsBetween(b, a) || a.rank - b.rank;
}

/** The spans that are being read, as a binary heap, within a bound on the bytes that they hold. */
export class CursorHeap<R> {
  private readonly heap: MessageCursor<R>[] = [];
  private heldBytes = 0;

  get size(): number {
    return this.heap.length;
  }

  /** The cursor whose message comes first. */
  get first(): MessageCursor<R> | undefined {
    return this.heap.length > 0 ? this.heap[0] : undefined;
  }

  /** Takes in a cursor that has just read its span. */
  add(cursor: MessageCursor<R>): void {
    const { heap } = this;
    let at = heap.length;
    for (; at > 0 && compare(cursor, heap[(at - 1) >> 1]) < 0; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = cursor;
    this.heldBytes += cursor.view.byteLength;
    if (this.heldBytes - heap[0].view.byteLength > MAX_HELD_BYTES) this.unloadExcess();
  }

  removeFirst(): void {
    const { heap } = this;
    this.heldBytes -= heap[0].view.byteLength;
    const last = heap.pop() as MessageCursor<R>;
    if (heap.length > 0) this.settle(last);
  }

  /** Replaces the first cursor with this one, and sifts it down to its place. */
  settle(cursor: MessageCursor<R>): void {
    const { heap } = this;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && compare(heap[child + 1], heap[child]) < 0) child++;
      if (compare(cursor, heap[child]) < 0) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = cursor;
  }

  private unloadExcess(): void {
    // A sorted list is a heap too.
    const heap = this.heap.sort(compare);
    const most = heap[0].view.byteLength + MAX_HELD_BYTES;
    for (let at = heap.length - 1; this.heldBytes > most; at--) {
      this.heldBytes -= heap[at].view.byteLength;
      heap[at].unload();
    }
  }
}
