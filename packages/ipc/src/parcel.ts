import type { OutgoingFrame } from '@hsdk/runtime/topics';
import type { Channel } from './channel.ts';
import { inPlace } from './sockets/messages.ts';

/** A frame that is shared among subscribers. Its maker counts as one of each kind of claim. */
export class Parcel {
  /** What it takes on a socket, with its tail. */
  readonly size: number;
  private readonly message: Buffer;
  /** The subscribers that hold the producer back for it, and the uses of its bytes. */
  private owed = 1;
  private used = 1;

  constructor(readonly frame: OutgoingFrame) {
    const tailBytes = frame.tail?.data.length ?? 0;
    this.message = inPlace(frame.bytes, tailBytes);
    this.size = this.message.length + tailBytes;
  }

  /** Sends all of its bytes. */
  writeTo(channel: Channel): void {
    const { tail } = this.frame;
    if (tail) channel.writeToSocket(this.message, tail.data);
    else channel.write(this.message);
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
