import type { PlannedInput } from '@hsdk/compile';
import type { Edge } from '../../edges/edge.ts';
import type { OutputPort } from '../../kernel/output-port.ts';
import { mayYield } from '../../session/partition/queues.ts';
import type { Cargo } from './cargo.ts';
import { Field, type Records } from './records.ts';
import type { RingWriter } from './ring.ts';

/** What an outlet is made from. */
export interface OutletParts {
  readonly output: OutputPort;
  readonly input: PlannedInput;
  readonly writer: RingWriter;
  readonly records: Records;
  readonly cargo: Cargo;
}

/**
 * The producer's end of a blocking flow to another thread. Its credit is the depth less all that is
 * in the ring or in the consumer's queue, so the two together hold no more than one queue would.
 */
export class Outlet implements Edge {
  readonly output: OutputPort;
  readonly input: PlannedInput;
  readonly writer: RingWriter;
  /** Whether it has said that it is full, and has not woken its producer since. */
  blocked = false;
  protected readonly records: Records;
  protected readonly cargo: Cargo;
  private readonly reserve: number;
  /** Credit to roll a full history can be taken back, so it is never trusted from earlier. */
  private readonly revocable: boolean;

  constructor({ output, input, writer, records, cargo }: OutletParts) {
    this.output = output;
    this.input = input;
    this.writer = writer;
    this.records = records;
    this.cargo = cargo;
    this.reserve = output.plan.onFull === 'hold' ? output.plan.maxEmitsPerCompute : 0;
    this.revocable = mayYield(input);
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

  /** Room may come between two looks, so it is `hasRoom` that notes the wish. */
  awaitRoom(): void {}

  accept(value: unknown): void {
    const { records, writer } = this;
    const { time } = this.output;
    const at = records.offsetOf(writer.written);
    records.view.setFloat64(at + Field.Time, time, true);
    this.cargo.load(at + Field.Payload, value);
    this.publish();
    records.prepare(writer.written);
    records.view.setFloat64(records.offsetOf(writer.written) + Field.PreviousTime, time, true);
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

  /** Leaves the next record free, since a ring has more of them than its depth. */
  protected publish(): void {
    this.writer.publish();
  }

  protected hasRoomFor(count: number): boolean {
    const { writer } = this;
    const known = !this.revocable && writer.credit >= count;
    return (known || writer.refresh() >= count) && this.cargo.fits(count);
  }
}

/** The producer's end of a `dropOldest` flow. It drops by itself, as the consumer may be busy. */
export class DroppingOutlet extends Outlet {
  private readonly discard = (record: number): void =>
    this.cargo.discard(this.records.offsetOf(record) + Field.Payload);

  protected override publish(): void {
    super.publish();
    this.writer.trim(this.input.depth, this.discard);
  }

  protected override hasRoomFor(): boolean {
    return true;
  }
}
