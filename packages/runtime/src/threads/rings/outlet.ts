import type { PlannedFlow, PlannedInput } from '@hsdk/compile';
import type { Cell } from '@hsdk/graph/backend';
import type { Edge } from '../../edges/edge.ts';
import type { OutputPort } from '../../kernel/output-port.ts';
import type { Payloads } from './payloads.ts';
import { Field, type Records } from './records.ts';
import type { RingEnd, RingWriter } from './ring.ts';

/** What an outlet is made from. */
export interface OutletParts {
  readonly output: OutputPort;
  readonly flow: PlannedFlow;
  readonly input: PlannedInput;
  readonly writer: RingWriter;
  readonly records: Records;
  readonly payloads: Payloads;
}

/**
 * The producer's end of a flow to another thread. Its credit is the depth less all that is
 * in the ring or in the consumer's queue, so the two together hold no more than one queue would.
 */
export class Outlet implements Edge {
  readonly input: number;
  readonly depth: number;
  readonly writer: RingWriter;
  /** Whether it has said that it is full, and has not woken its producer since. */
  blocked = false;
  protected readonly records: Records;
  protected readonly payloads: Payloads;
  private readonly output: OutputPort;
  private readonly reserve: number;
  /** A join input can take credit back, so that is never trusted from earlier. */
  private readonly revocable: boolean;
  /** Whether the consumer must hear that the producer is waiting, to end an anchor's wait. */
  private readonly asks: boolean;

  constructor({ output, flow, input, writer, records, payloads }: OutletParts) {
    this.output = output;
    this.input = input.id;
    this.depth = input.depth;
    this.writer = writer;
    this.records = records;
    this.payloads = payloads;
    this.reserve = output.plan.onFull === 'hold' ? output.plan.maxEmitsPerCompute : 0;
    this.revocable = input.role !== 'driver' || input.selector !== null;
    this.asks = input.role === 'anchor' && flow.pacing === 'live';
  }

  hasRoom(): boolean {
    if (this.reserve === 0 || this.hasRoomFor(this.reserve)) return true;
    this.blocked = true;
    return false;
  }

  canAccept(): boolean {
    return this.hasRoomFor(1);
  }

  holds(): boolean {
    return !this.hasRoom();
  }

  /** Room may come between two looks, so it is `hasRoom` that notes the wish to be woken. */
  awaitRoom(): void {
    if (this.asks) this.writer.requestRoom();
  }

  accept(sample: Cell): void {
    const { records, writer } = this;
    const { time } = sample;
    const at = records.offsetOf(writer.written);
    records.view.setFloat64(at + Field.Time, time, true);
    this.payloads.write(at + Field.Payload, sample.value);
    this.publish();
    records.prepare(writer.written);
  }

  close(): void {
    this.writer.close();
  }

  /** Whether it held its producer back, and now has room. */
  hasNews(): boolean {
    return this.blocked && this.hasRoom();
  }

  /** Wakes its producer if room has come. */
  poll(): void {
    if (!this.hasNews()) return;
    this.blocked = false;
    this.output.wake();
  }

  describe(): RingEnd {
    const { input, writer } = this;
    writer.refresh();
    return { input, count: writer.written, limit: writer.limit };
  }

  /** Leaves the next record free, since a ring has more of them than its depth. */
  protected publish(): void {
    this.writer.publish();
  }

  protected hasRoomFor(count: number): boolean {
    const { writer } = this;
    const known = !this.revocable && writer.credit >= count;
    return (known || writer.refresh() >= count) && this.payloads.fits(count);
  }
}

/** The producer's end of a flow that may drop. It does so by itself, as the consumer may be busy. */
export class DroppingOutlet extends Outlet {
  private readonly discard = (record: number): void =>
    this.payloads.discard(this.records.offsetOf(record) + Field.Payload);

  constructor(parts: OutletParts) {
    super(parts);
    parts.writer.beforeTrim = (record, follows) => parts.records.noteDropped(record, follows);
  }

  protected override publish(): void {
    super.publish();
    this.writer.trim(this.depth, this.discard);
  }

  protected override hasRoomFor(count: number): boolean {
    return this.writer.mayDrop() || super.hasRoomFor(count);
  }
}
