import type { OutgoingFrame } from '@hsdk/runtime/topics';
import type { Channel } from './channel.ts';
import { inPlace } from './sockets/messages.ts';

/** A frame that waits for several subscribers. Both of its counts start at 1, for the outlet that makes it. */
export class QueuedFrame {
  /** What it takes on a socket, with its tail. */
  readonly size: number;
  private readonly message: Buffer;
  /** The producer's window has room for another frame once this is 0. */
  private blockingRefs = 1;
  /** Its bytes may be overwritten once this is 0. */
  private refs = 1;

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

  retain(isBlocking: boolean): void {
    this.refs++;
    if (isBlocking) this.blockingRefs++;
  }

  release(isBlocking: boolean): void {
    if (isBlocking && --this.blockingRefs === 0) this.frame.taken();
    if (--this.refs === 0) this.frame.recycle();
  }
}
