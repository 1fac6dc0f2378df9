import type { Channel } from './channel.ts';
import type { Lender } from './lender.ts';
import type { QueuedFrame } from './queued-frame.ts';
import { control } from './sockets/messages.ts';

/** What may be unacknowledged, and what may wait behind that, where frames can be dropped. */
const LOSSY_BYTES = 2 ** 20;

/**
 * The frames that one subscriber has yet to acknowledge. It may outlast a socket: this is the place
 * that is kept for a blocking subscriber while it is away.
 */
export class Subscription {
  channel: Channel | undefined;
  /** Whether its subscriber has left for good, so that any other may have it. */
  vacant = false;
  /** If its subscriber maps shared memory. */
  private lender: Lender | undefined;
  private readonly sent: QueuedFrame[] = [];
  private readonly waiting: QueuedFrame[] = [];
  private sentBytes = 0;
  private waitingBytes = 0;

  /** A reliable subscription loses nothing, and holds the producer back. */
  constructor(
    public name: string | null,
    readonly reliable: boolean,
    readonly isViewer: boolean,
    /** Whether the producer is waiting for its last frames to be acknowledged. */
    private readonly isFlushing: () => boolean,
  ) {}

  /** Whether the end of the stream is all that is still due to it. */
  get lacksOnlyEnd(): boolean {
    return (this.sent[0] ?? this.waiting[0])?.frame.ends === true;
  }

  /** Takes a subscriber, and sends it again whatever the last one left unacknowledged. */
  attach(channel: Channel, name: string | null, lender: Lender | undefined): void {
    this.channel = channel;
    this.lender = lender;
    this.name = name;
    this.vacant = false;
    channel.write(control(this.sent.length));
    for (const queued of this.sent) queued.writeTo(channel);
    this.pump();
  }

  add(queued: QueuedFrame): void {
    const { waiting } = this;
    this.channel?.drain();
    queued.retain(this.reliable);
    waiting.push(queued);
    this.waitingBytes += queued.size;
    this.pump();
    // The newest two stay whatever their size: the last sample, and the end of the stream after it.
    while (!this.reliable && this.waitingBytes > LOSSY_BYTES && waiting.length > 2)
      this.next().release(false);
  }

  /** False if it was never sent so many. */
  acknowledge(count: unknown): boolean {
    if (typeof count !== 'number' || !Number.isInteger(count)) return false;
    if (count < 0 || count > this.sent.length) return false;
    for (const queued of this.sent.splice(0, count)) {
      this.sentBytes -= queued.size;
      queued.release(this.reliable);
    }
    this.pump();
    return true;
  }

  /** Writes what may go now, or as the producer closes, all that is left. */
  pump(isClosing = false): void {
    const { channel, lender, waiting, reliable } = this;
    const limit = reliable || isClosing ? Number.POSITIVE_INFINITY : LOSSY_BYTES;
    while (channel?.socket.writable && waiting.length > 0 && this.sentBytes < limit) {
      const { tail } = waiting[0].frame;
      const state = tail && lender?.offer(tail);
      // Where waiting for the answer could drop frames, this one goes as bytes.
      if (state === 'offered' && reliable && !isClosing) break;
      const queued = this.next();
      this.sent.push(queued);
      this.sentBytes += queued.size;
      if (tail && state === 'mapped') lender?.lend(queued, tail);
      else queued.writeTo(channel);
    }
    // One frame never holds a producer, so its acknowledgement can wait until the next is sent.
    const isIdle = waiting.length === 0 && this.sent.length <= 1;
    channel?.setLazy(isIdle && !this.isFlushing());
  }

  abandon(): void {
    for (const queued of [...this.sent.splice(0), ...this.waiting.splice(0)])
      queued.release(this.reliable);
  }

  private next(): QueuedFrame {
    const queued = this.waiting.shift() as QueuedFrame;
    this.waitingBytes -= queued.size;
    return queued;
  }
}
