import type { Socket } from 'node:net';
import type { OutgoingFrame } from '@hsdk/runtime/topics';
import { control, inPlace } from './sockets/messages.ts';

/** What may be unacknowledged, and what may wait behind that, where frames can be dropped. */
const LOSSY_BYTES = 2 ** 20;

/** A frame that is shared among subscribers. Its maker counts as one of each kind of claim. */
export class Parcel {
  readonly message: Buffer;
  /** The subscribers that hold the producer back for it, and the uses of its bytes. */
  private owed = 1;
  private used = 1;

  constructor(readonly frame: OutgoingFrame) {
    this.message = inPlace(frame.bytes);
  }

  claim(holdsBack: boolean): void {
    this.used++;
    if (holdsBack) this.owed++;
  }

  release(heldBack: boolean): void {
    if (heldBack && --this.owed === 0) this.frame.taken();
    if (--this.used === 0) this.frame.recycle();
  }
}

/** A subscriber's place, with the frames that it has yet to acknowledge. It may outlast a socket. */
export class Seat {
  socket: Socket | undefined;
  /** Whether its subscriber has left for good, so that any other may have it. */
  vacant = false;
  private readonly sent: Parcel[] = [];
  private readonly waiting: Parcel[] = [];
  private sentBytes = 0;
  private waitingBytes = 0;

  /** A reliable seat loses nothing, and holds the producer back. */
  constructor(
    public name: string | null,
    readonly reliable: boolean,
    readonly isViewer: boolean,
  ) {}

  /** Whether the end of the stream is all that is still due to it. */
  get lacksOnlyEnd(): boolean {
    return (this.sent[0] ?? this.waiting[0])?.frame.ends === true;
  }

  /** Takes a subscriber, and sends it again whatever the last one left unacknowledged. */
  attach(socket: Socket, name: string | null): void {
    this.socket = socket;
    this.name = name;
    this.vacant = false;
    socket.write(control(this.sent.length));
    for (const { message } of this.sent) socket.write(message);
    this.pump();
  }

  add(parcel: Parcel): void {
    const { waiting } = this;
    parcel.claim(this.reliable);
    waiting.push(parcel);
    this.waitingBytes += parcel.message.length;
    this.pump();
    // The newest two stay whatever their size: the last sample, and the end of the stream after it.
    while (!this.reliable && this.waitingBytes > LOSSY_BYTES && waiting.length > 2)
      this.next().release(false);
  }

  /** False if it was never sent so many. */
  acknowledge(count: unknown): boolean {
    if (typeof count !== 'number' || !Number.isInteger(count)) return false;
    if (count < 0 || count > this.sent.length) return false;
    for (const parcel of this.sent.splice(0, count)) {
      this.sentBytes -= parcel.message.length;
      parcel.release(this.reliable);
    }
    this.pump();
    return true;
  }

  /** Writes what may go now, or else all that is left. */
  pump(limit = this.reliable ? Number.POSITIVE_INFINITY : LOSSY_BYTES): void {
    while (this.socket?.writable && this.waiting.length > 0 && this.sentBytes < limit) {
      const parcel = this.next();
      this.sent.push(parcel);
      this.sentBytes += parcel.message.length;
      this.socket.write(parcel.message);
    }
  }

  abandon(): void {
    for (const parcel of [...this.sent.splice(0), ...this.waiting.splice(0)])
      parcel.release(this.reliable);
  }

  private next(): Parcel {
    const parcel = this.waiting.shift() as Parcel;
    this.waitingBytes -= parcel.message.length;
    return parcel;
  }
}
