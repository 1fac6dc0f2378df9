import type { PayloadKind } from '@hsdk/graph';
import { type Cell, createCell } from '@hsdk/graph/backend';
import type { Producer } from '../../edges/edge.ts';
import type { InputQueue } from '../../edges/input-queue.ts';
import type { Node } from '../../kernel/node.ts';
import type { Payloads } from './payloads.ts';
import { Field, type Records } from './records.ts';
import type { RingEnd, RingReader } from './ring.ts';

/**
 * The consumer's end of a flow from another thread. It stands in for the output: it moves samples into
 * an ordinary queue, and passes on the credit that the queue gives. What to do when full is the
 * queue's decision, as on one thread.
 */
export class Inlet implements Producer {
  declare queue: InputQueue;
  /** Its sequence is that of the next sample. */
  protected readonly cell: Cell;
  declare private consumer: Node;
  /** The consumer's failures that it knows of. */
  private failures = 0;
  /** Whether the producer may have credit, and still lack room for its bytes. */
  private mayLackBytes = false;
  private resolvesFull = false;
  /** Whether the producer has asked for room since its last sample. */
  private hasRoomRequest = false;

  constructor(
    kind: PayloadKind,
    readonly reader: RingReader,
    protected readonly records: Records,
    protected readonly payloads: Payloads,
  ) {
    this.cell = createCell(kind);
    this.cell.sequence = 0;
  }

  get isOpen(): boolean {
    return !this.queue.closed;
  }

  /** Called once the consumer is wired. */
  connect(queue: InputQueue, consumer: Node): void {
    this.queue = queue;
    this.consumer = consumer;
    this.mayLackBytes = !this.payloads.alwaysFits(queue.spec.depth);
    this.resolvesFull = queue.canFillWhileIdle && !queue.spec.dropsOldest;
    this.wake();
  }

  /** A sample has left the queue. */
  wake(): void {
    const { failures } = this.consumer.completion;
    this.queue.awaitRoom();
    if (failures === this.failures) {
      this.grant();
    } else {
      // By the next microtask, a failure has either halted the run or been recovered from.
      this.failures = failures;
      queueMicrotask(() => this.grant());
    }
  }

  hasUpdates(): boolean {
    const { reader } = this;
    return this.isOpen && (reader.unread() !== 0 || reader.isDrained() || reader.hasNewRequest());
  }

  /** Takes in all that has happened at the other end. */
  poll(): void {
    if (this.isOpen && !this.pull() && this.reader.isDrained()) this.queue.close();
  }

  /** Moves what the ring holds into the queue, and says whether that was anything. */
  pull(): boolean {
    const { reader, records } = this;
    const count = reader.unread();
    if (count === 0) return false;
    const { limit } = reader;
    for (let left = count; left > 0; left--) {
      this.deliver(records.offsetOf(reader.read));
      // Only now, since a sample that the queue dropped meanwhile has caused a grant.
      reader.advance();
    }
    // Credit that was given meanwhile came before the room for its bytes.
    reader.release(this.mayLackBytes || reader.limit !== limit);
    this.grant();
    return true;
  }

  /** Calls the queue's `resolveFull` before the producer asks, so that the producer need not wait for it. */
  resolveFull(): void {
    const { queue } = this;
    if (!this.resolvesFull || queue.closed) return;
    this.hasRoomRequest = this.reader.takeRequest() || this.hasRoomRequest;
    if (queue.kind === 'history' && 2 * queue.size > queue.spec.depth) queue.discardUnusable();
    // An anchor's wait is only cut short for a producer that has a sample to send.
    if (queue.kind !== 'driver' || this.hasRoomRequest) queue.resolveFull();
    this.grant();
  }

  describe(): RingEnd {
    return { input: this.queue.input, count: this.reader.read, limit: this.reader.limit };
  }

  protected deliver(at: number): void {
    const { payloads, cell, queue } = this;
    if (this.resolvesFull) queue.prepareForArrival();
    cell.time = this.records.view.getFloat64(at + Field.Time, true);
    cell.value = payloads.read(at + Field.Payload);
    queue.accept(cell);
    payloads.discard(at + Field.Payload);
    cell.sequence++;
    this.hasRoomRequest = false;
  }

  protected grant(): void {
    // An imported topic takes credit for work done, so a sample that ends the run must give none.
    if (this.failures > 0 && this.consumer.state.isHalted) return;
    this.reader.grant(this.reader.read + this.queue.credit());
  }
}

/** The consumer's end of a flow whose producer may take back its oldest records, so as not to wait. */
export class DroppingInlet extends Inlet {
  private readonly copy = (record: number): void => {
    const { records, payloads } = this;
    records.copyToSpare(record, payloads.bytesInUse(records.offsetOf(record) + Field.Payload));
    payloads.copyOut(records.spare + Field.Payload);
  };

  override pull(): boolean {
    const { reader, records, queue, cell } = this;
    const before = reader.read;
    // Bounded, or a producer that is always faster would keep this thread here.
    for (let tries = Math.min(reader.unread(), queue.spec.depth + 1); tries > 0; tries--) {
      const lost = reader.claim(this.copy);
      if (lost < 0) continue;
      if (lost > 0) queue.miss(lost, records.earliestDropped(), records.latestDropped());
      cell.sequence += lost;
      this.deliver(records.spare);
    }
    if (reader.read === before) return false;
    this.grant();
    return true;
  }

  protected override grant(): void {
    const { dropsWithoutCredit } = this.queue;
    if (!dropsWithoutCredit) super.grant();
    this.reader.allowDrops(dropsWithoutCredit);
  }
}
