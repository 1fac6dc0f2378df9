import type { PlannedOutput } from '@hsdk/compile';
import type { Sender } from '../../edges/edge.ts';
import type { InputQueue } from '../../edges/input-queue.ts';
import { Gate } from '../../kernel/gate.ts';
import { isCandidateComing, isOccupied } from '../../kernel/on-its-way.ts';
import type { Cargo } from './cargo.ts';
import { Field, type Records } from './records.ts';
import type { RingReader } from './ring.ts';

/** What an inlet is made from. */
export interface InletParts {
  readonly plan: PlannedOutput;
  /** Whether only `onReady` sources drive the producer, so that it can always be made to wait. */
  readonly canWait: boolean;
  readonly reader: RingReader;
  readonly records: Records;
  readonly cargo: Cargo;
}

/**
 * The consumer's end of a blocking flow from another thread. It stands in for the output: it moves
 * samples into an ordinary queue, and gives credit back as they leave that.
 */
export class Inlet implements Sender {
  time = Number.NaN;
  emitted = 0;
  readonly plan: PlannedOutput;
  /** The producer is on another thread. */
  readonly node = undefined;
  readonly reader: RingReader;
  declare queue: InputQueue;
  protected readonly records: Records;
  protected readonly cargo: Cargo;
  private readonly canWait: boolean;
  /** How many more samples may come that the queue has agreed to drop its oldest for. */
  private allowance = 0;
  private promised = false;
  /** The consumer's failures that it knows of. */
  private failures = 0;
  /** Whether the producer may have credit, and still lack room for its bytes. */
  private mayFill = false;

  constructor({ plan, canWait, reader, records, cargo }: InletParts) {
    this.plan = plan;
    this.canWait = canWait;
    this.reader = reader;
    this.records = records;
    this.cargo = cargo;
  }

  connect(queue: InputQueue): void {
    this.queue = queue;
    this.mayFill = !this.cargo.alwaysFits(queue.spec.depth);
    queue.awaitRoom();
  }

  /** A sample has left the queue. */
  wake(): void {
    this.queue.awaitRoom();
    if (this.queue.node.completion.failures === this.failures) this.grant();
    else this.grantIfRecovered();
  }

  isPromised(): boolean {
    return this.promised || this.reader.unread() !== 0;
  }

  hasNews(): boolean {
    const { reader } = this;
    if (this.queue.closed) return false;
    return reader.unread() !== 0 || reader.isSpent() || reader.isPromised() !== this.promised;
  }

  /** Takes in all that has happened at the other end. */
  poll(): void {
    const { queue, reader } = this;
    if (queue.closed) return;
    // First, so that a promise is never seen to lapse before the sample that kept it is seen.
    this.promised = reader.isPromised();
    if (this.pull()) queue.node.wake();
    else if (reader.isSpent()) queue.close();
  }

  /** Moves what the ring holds into the queue, and says whether that was anything. */
  pull(): boolean {
    const { reader, records, queue } = this;
    const count = reader.unread();
    if (count === 0) return false;
    const { limit } = reader;
    for (let left = count; left > 0; left--) {
      const at = records.offsetOf(reader.read);
      if (!queue.hasRoom()) queue.retire();
      this.deliver(at);
      // Only now, since a sample that the queue dropped meanwhile has caused a grant.
      reader.advance();
      if (this.allowance > 0) this.allowance--;
    }
    // Credit that was given meanwhile came before the room for its bytes.
    reader.release(this.mayFill || reader.limit !== limit);
    this.grant();
    return true;
  }

  /** The verdict on a history or an aligned member. It cannot wait for the producer to ask. */
  judge(): void {
    const { queue } = this;
    const { depth } = queue.spec;
    // Early, so that the producer need not wait for this thread at the moment the queue fills.
    if (2 * queue.size > depth || !queue.hasRoom()) queue.retire();
    if (queue.hasRoom() || !queue.yields || isOccupied(queue.node)) this.allowance = 0;
    else if (!this.canWait && !isCandidateComing(queue.node)) this.allowance = depth;
    else if (this.allowance > queue.spec.reserve) this.allowance = 0;
    this.grant();
  }

  /** Whether the queue is full, and has not agreed to drop. */
  holds(): boolean {
    const { queue } = this;
    return !queue.closed && queue.holds() && this.allowance < queue.spec.reserve;
  }

  /** Lets the producer run once more, to break a deadlock. */
  roll(): void {
    this.allowance = this.queue.spec.reserve;
    this.grant();
  }

  protected deliver(at: number): void {
    const { cargo } = this;
    this.time = this.records.view.getFloat64(at + Field.Time, true);
    this.queue.accept(cargo.unload(at + Field.Payload));
    cargo.discard(at + Field.Payload);
    this.emitted++;
  }

  protected grant(): void {
    const { queue, reader } = this;
    // An imported topic takes credit for work done, so a sample that ends the run must give none.
    if (this.failures > 0 && queue.node.gate & Gate.Halted) return;
    reader.grant(reader.read + Math.max(queue.spec.depth - queue.size, this.allowance));
  }

  /** By the next microtask, a failure has either halted the run or been recovered from. */
  private grantIfRecovered(): void {
    this.failures = this.queue.node.completion.failures;
    queueMicrotask(() => this.grant());
  }
}

/** The consumer's end of a `dropOldest` flow, whose producer needs no credit. */
export class DroppingInlet extends Inlet {
  private readonly copy = (record: number): void => {
    this.records.setAside(record);
    this.cargo.secure(this.records.spare + Field.Payload);
  };

  override pull(): boolean {
    const { reader, records, queue } = this;
    const before = this.emitted;
    // Bounded, or a producer that is always faster would keep this thread here.
    for (let tries = Math.min(reader.unread(), queue.spec.depth + 1); tries > 0; tries--) {
      const lost = reader.claim(this.copy);
      if (lost < 0) continue;
      if (lost > 0)
        queue.miss(lost, records.view.getFloat64(records.spare + Field.PreviousTime, true));
      this.emitted += lost;
      this.deliver(records.spare);
    }
    return this.emitted !== before;
  }

  protected override grant(): void {}
}
