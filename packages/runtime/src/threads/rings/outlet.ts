import type { PlannedFlow, PlannedInput } from '@hsdk/compile';
import type { Cell } from '@hsdk/graph/backend';
import type { Edge } from '../../edges/edge.ts';
import type { OutputPort } from '../../kernel/output-port.ts';
import type { Payloads } from './payloads.ts';
import { Field, type Records } from './records.ts';
import type { RingEnd, RingWriter } from './ring.ts';
import { VaryingPayloads } from './varying-payloads.ts';

/** A live flow into a join input must not wait for a busy thread to decide that it may drop. */
export function writerMayDrop(flow: PlannedFlow, { role, selector }: PlannedInput): boolean {
  const isJoin = (role === 'side' && selector?.kind !== 'previous') || role === 'member';
  return (
    flow.policy === 'dropOldest' || flow.feedback === true || (isJoin && flow.pacing === 'live')
  );
}

/**
 * The producer's end of a flow to another thread. Its credit is the depth less all that is
 * in the ring or in the consumer's queue, so the two together hold no more than one queue would.
 */
export class Outlet implements Edge {
  readonly input: number;
  readonly depth: number;
  /** Whether it has said that it is full, and has not woken its producer since. */
  blocked = false;
  private readonly reserve: number;
  /** Whether it drops its oldest records by itself, since the consumer may be busy. */
  private readonly drops: boolean;
  /** A join input can take credit back, so that is never trusted from earlier. */
  private readonly revocable: boolean;
  /** Whether the consumer must be told that the producer is waiting, to end an anchor's wait. */
  private readonly requestsRoom: boolean;

  constructor(
    private readonly output: OutputPort,
    flow: PlannedFlow,
    input: PlannedInput,
    readonly writer: RingWriter,
    private readonly records: Records,
    private readonly payloads: Payloads,
  ) {
    this.input = input.id;
    this.depth = input.depth;
    this.drops = writerMayDrop(flow, input);
    writer.beforeTrim = (record, follows) => records.noteDropped(record, follows);
    this.reserve = output.plan.onFull === 'hold' ? output.plan.maxEmitsPerCompute : 0;
    this.revocable = input.role !== 'driver' || input.selector !== null;
    this.requestsRoom = input.role === 'anchor' && flow.pacing === 'live';
  }

  get takesBytes(): boolean {
    return this.payloads instanceof VaryingPayloads;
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

  /** Room may come between two checks, so it is `hasRoom` that notes the wish to be woken. */
  awaitRoom(): void {
    if (this.requestsRoom) this.writer.requestRoom();
  }

  accept(sample: Cell): void {
    const { records, writer } = this;
    const { time } = sample;
    const at = records.offsetOf(writer.written);
    records.view.setFloat64(at + Field.Time, time, true);
    this.payloads.write(at + Field.Payload, sample.value);
    writer.publish();
    if (this.drops) writer.trim(this.depth, this.discard);
    // The next record is free, since a ring has more of them than its depth.
    records.prefetch(writer.written);
  }

  close(): void {
    this.writer.close();
  }

  /** Whether it held its producer back, and now has room. */
  hasUpdates(): boolean {
    return this.blocked && this.hasRoom();
  }

  /** Wakes its producer if room has come. */
  poll(): void {
    if (!this.hasUpdates()) return;
    this.blocked = false;
    this.output.wake();
  }

  describe(): RingEnd {
    const { input, writer } = this;
    writer.refresh();
    return { input, count: writer.written, limit: writer.limit };
  }

  private hasRoomFor(count: number): boolean {
    const { writer } = this;
    if (this.drops && writer.mayDrop()) return true;
    const known = !this.revocable && writer.credit >= count;
    return (known || writer.refresh() >= count) && this.payloads.fits(count);
  }

  private readonly discard = (record: number): void =>
    this.payloads.discard(this.records.offsetOf(record) + Field.Payload);
}
