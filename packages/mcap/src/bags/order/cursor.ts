import { joinStamp, SplitStamp, type StampHalves } from '@hsdk/graph/add-on';
import { corrupt, Damage } from '../../format/file-bytes.ts';
import { Opcode } from '../../format/library.ts';
import {
  CHANNEL_AT,
  DATA_AT,
  eachRecord,
  LOG_TIME_AT,
  recordBytes,
  viewOf,
} from '../../format/records.ts';
import { tokens } from '../../tokens.ts';
import type { FaultHandler } from '../faults.ts';
import type { BagStore, Span } from '../storage/contents.ts';
import type { Window } from './range.ts';

/** By log time, or as they lie in the files. */
export type Order = 'time' | 'file';

const NOTHING = viewOf(new Uint8Array());

/** Goes through the wanted messages of one span. Its log time is that of the present one, corrected. */
export class MessageCursor<R> implements StampHalves {
  high: number;
  low: number;
  route!: R;
  /** The present message's data are `view` from `start` to `end`. */
  view: DataView = NOTHING;
  start = 0;
  end = 0;
  private offsets: number[] = [];
  private index = -1;
  /** The log times that were corrected, by their records' offsets. */
  private changed: ReadonlyMap<number, bigint> | undefined;

  /** Until it is opened, it stands at the span's earliest time. `rank` is the span's place, and `routes` are by channel id. */
  constructor(
    private readonly store: BagStore,
    readonly span: Span,
    readonly rank: number,
    private readonly routes: readonly (R | undefined)[],
    private readonly window: Window,
  ) {
    ({ high: this.high, low: this.low } = SplitStamp.of(store.clock.extentOf(span).startNs));
  }

  /** The present message's log time as the file has it. */
  get loggedNs(): bigint {
    return this.storedNs ?? joinStamp(this);
  }

  /** The log time in the file if it has been corrected, and otherwise undefined. */
  get storedNs(): bigint | undefined {
    return this.changed?.get(this.start - DATA_AT) ?? this.span.storedNs;
  }

  /** Reads the span and goes to its first wanted message or the one it was unloaded at, if it is valid. */
  open(order: Order, onFault: FaultHandler): boolean {
    try {
      this.view = viewOf(this.span.read());
      this.changed = this.store.clock.correctRecords(this.span, this.view);
      const isInOrder = this.findMessages();
      if (!isInOrder && order === 'time') this.offsets.sort((a, b) => this.between(a, b));
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      const message = `${this.span.path} has lost messages: ${error.message}`;
      onFault({ token: tokens.BAG_CORRUPT, message });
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

  get isUnloaded(): boolean {
    return this.view === NOTHING;
  }

  /** Lets go of the span's bytes, and keeps its place. */
  unload(): void {
    if (this.isUnloaded) return;
    this.view = NOTHING;
    this.offsets = [];
    this.changed = undefined;
    this.index--;
  }

  /** Gives whether they are in order of time. */
  private findMessages(): boolean {
    const { view, routes, offsets, span, window } = this;
    const { startNs, endNs } = this.store.clock.extentOf(span);
    const isWithin = startNs >= window.startNs && endNs < window.endNs;
    let isInOrder = true;
    eachRecord(view, span.position, (opcode, at) => {
      if (opcode !== Opcode.MESSAGE) return;
      const id = view.getUint16(at + CHANNEL_AT, true);
      if (routes[id] === undefined) {
        if (span.channels.has(id)) return;
        throw corrupt(span.position);
      }
      if (!isWithin) {
        const ns = view.getBigUint64(at + LOG_TIME_AT, true);
        if (ns < window.startNs || ns >= window.endNs) return;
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
