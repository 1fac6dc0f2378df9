import { corrupt, Damage } from '../../format/file-bytes.ts';
import { Opcode } from '../../format/library.ts';
import { type LogTime, logTimeOf } from '../../format/log-time.ts';
import {
  CHANNEL_AT,
  DATA_AT,
  eachRecord,
  LOG_TIME_AT,
  recordBytes,
  viewOf,
} from '../../format/records.ts';
import type { FaultHandler } from '../faults.ts';
import type { Span, Store } from '../storage/contents.ts';
import { readSpan } from '../storage/store.ts';

/** By log time, or as they lie in the files. */
export type Order = 'time' | 'file';

const NOTHING = viewOf(new Uint8Array());

/** Goes through the wanted messages of one span. Its log time is that of the present one. */
export class Cursor<R> implements LogTime {
  high: number;
  low: number;
  route!: R;
  /** The present message's data are `view` from `start` to `end`. */
  view: DataView = NOTHING;
  start = 0;
  end = 0;
  private offsets: number[] = [];
  private index = -1;

  /** Until it is opened, it stands at the span's earliest time. `rank` is the span's place, and `routes` are by channel id. */
  constructor(
    private readonly store: Store,
    readonly span: Span,
    readonly rank: number,
    private readonly routes: readonly (R | undefined)[],
  ) {
    ({ high: this.high, low: this.low } = logTimeOf(span.startNs));
  }

  /** Reads the span and goes to its first wanted message or the one it was shelved at, if it is sound. */
  open(order: Order, onFault: FaultHandler): boolean {
    try {
      this.view = viewOf(readSpan(this.store, this.span));
      const isInOrder = this.findMessages();
      if (!isInOrder && order === 'time') this.offsets.sort((a, b) => this.between(a, b));
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      const message = `${this.span.path} has lost messages: ${error.message}`;
      onFault({ token: 'BAG_CORRUPT', message });
      return false;
    }
    return this.advance();
  }

  /** Goes to the next message, if there is one. */
  advance(): boolean {
    if (++this.index >= this.offsets.length) return false;
    const { view } = this;
    const at = this.offsets[this.index];
    this.route = this.routes[view.getUint16(at + CHANNEL_AT, true)] as R;
    this.low = view.getUint32(at + LOG_TIME_AT, true);
    this.high = view.getUint32(at + LOG_TIME_AT + 4, true);
    this.start = at + DATA_AT;
    this.end = at + recordBytes(view, at);
    return true;
  }

  get isShelved(): boolean {
    return this.view === NOTHING;
  }

  /** Lets go of the span's bytes, and keeps its place. */
  shelve(): void {
    if (this.isShelved) return;
    this.view = NOTHING;
    this.offsets = [];
    this.index--;
  }

  /** Gives whether they are in order of time. */
  private findMessages(): boolean {
    const { view, routes, offsets, span } = this;
    let isInOrder = true;
    eachRecord(view, span.position, (opcode, at) => {
      if (opcode !== Opcode.MESSAGE) return;
      const id = view.getUint16(at + CHANNEL_AT, true);
      if (routes[id] === undefined) {
        if (span.channels.has(id)) return;
        throw corrupt(span.position);
      }
      if (offsets.length > 0 && this.between(at, offsets[offsets.length - 1]) < 0)
        isInOrder = false;
      offsets.push(at);
    });
    return isInOrder;
  }

  private between(a: number, b: number): number {
    const { view } = this;
    const high =
      view.getUint32(a + LOG_TIME_AT + 4, true) - view.getUint32(b + LOG_TIME_AT + 4, true);
    return high || view.getUint32(a + LOG_TIME_AT, true) - view.getUint32(b + LOG_TIME_AT, true);
  }
}
