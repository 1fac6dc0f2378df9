import { connect, type Socket } from 'node:net';
import type { ImportedTopic, InletEvents, Slab, Slabs } from '@hsdk/runtime/topics';
import { type BorrowedTail, Borrower } from './memory/borrower.ts';
import { isLoan, isMap, isOffer, Loan } from './memory/protocol.ts';
import { isLeaving, LEAVING, LINGER_MS, type Request } from './protocol.ts';
import { hangUp } from './sockets/hang-up.ts';
import {
  control,
  controlValue,
  countMessage,
  type MessageSink,
  Splitter,
} from './sockets/messages.ts';

/** Reading pauses with more than this unacknowledged, for a producer that heeds no acknowledgements. */
const MAX_HELD = { bytes: 2 ** 24, frames: 8 };
/** About what keeping a frame costs, beside its bytes. */
const FRAME_BYTES = 1024;
const NO_BYTES = new Uint8Array(0);

/** What a connection tells of. */
export type ConnectionEvents = Pick<InletEvents, 'greeted' | 'linked' | 'received' | 'refused'>;

/** A subscriber's side of one connection to a producer. */
export class Connection implements MessageSink {
  readonly socket: Socket;
  stage: 'greeting' | 'welcome' | 'frames' | 'leaving' | 'left' | 'refused' = 'greeting';
  private redelivered = 0;
  private received = 0;
  private finished = 0;
  private acknowledged = 0;
  private heldBytes = 0;
  private paused = false;
  private isAcknowledgementDue = false;
  private readonly borrower: Borrower | undefined;
  /** The releases that go with the next acknowledgement. */
  private readonly releases: number[] = [];

  constructor(
    path: string,
    slabs: Slabs,
    private readonly topic: ImportedTopic,
    private readonly events: ConnectionEvents,
    /** If it is to map shared memory: the tails of the frames that are not done, which it adds to. */
    private readonly tails?: Set<BorrowedTail>,
  ) {
    this.borrower =
      tails &&
      new Borrower(topic.maxFrameBytes, (release) => {
        this.releases.push(release);
        this.acknowledgeSoon();
      });
    const splitter = new Splitter(topic.maxFrameBytes, this, slabs);
    const callback = (count: number): boolean => {
      splitter.filled(count);
      this.paused = this.isFull();
      return !this.paused;
    };
    this.socket = connect({ path, onread: { buffer: () => splitter.room(), callback } });
    // Whatever the error, the socket closes next.
    this.socket
      .on('error', () => {})
      .on('close', () => {
        splitter.dispose();
        this.borrower?.close();
      });
  }

  message(bytes: Uint8Array, slab: Slab): void {
    const { stage, events, topic } = this;
    if (stage === 'frames') {
      this.receive(bytes, slab);
    } else if (stage === 'greeting') {
      this.stage = events.greeted(bytes) ? 'welcome' : 'refused';
      const { subscriber: name = null, blocking, viewer } = topic;
      const request: Request = {
        name,
        blocking,
        ...(viewer && { viewer }),
        ...(this.borrower && { maps: true }),
      };
      if (this.stage === 'welcome') this.socket.write(control(request));
    } else if (stage === 'welcome') {
      this.welcome(controlValue(bytes));
    } else if (stage === 'leaving' && isLeaving(bytes)) {
      this.stage = 'left';
    }
  }

  oversized(length: number): void {
    const problem = `it takes ${length} bytes, and the limit is ${this.topic.maxFrameBytes}`;
    if (this.stage === 'frames') this.handOn(NO_BYTES, undefined, problem);
    else if (this.stage === 'greeting' || this.stage === 'welcome') this.refuse(problem);
  }

  /** Hangs up, and keeps its place. */
  close(): Promise<void> {
    this.acknowledge();
    this.socket.resume();
    return hangUp(this.socket, LINGER_MS);
  }

  /** Gives up its place, and says whether the producer has confirmed that. */
  async leave(hasHadAll: boolean): Promise<boolean> {
    if (this.stage === 'frames' && this.socket.writable) {
      this.stage = 'leaving';
      if (hasHadAll) this.finished = Math.max(this.received, this.redelivered);
      this.acknowledge();
      this.socket.write(control(LEAVING));
    }
    await this.close();
    return this.stage === 'left';
  }

  private receive(bytes: Uint8Array, slab: Slab): void {
    const { borrower } = this;
    const offer = borrower && isMap(bytes) ? controlValue(bytes) : undefined;
    if (borrower && isLoan(bytes)) {
      const tail = borrower.borrow(slab.view, bytes.byteOffset);
      if (typeof tail === 'string') this.handOn(NO_BYTES, undefined, tail);
      else this.handOn(bytes.subarray(Loan.Frame), slab.hold(), undefined, tail);
    } else if (offer === undefined || !isOffer(offer)) {
      this.handOn(bytes, slab.hold(), undefined);
    } else if (this.socket.writable) {
      this.socket.write(control(borrower?.answer(offer)));
    }
  }

  private welcome(count: unknown): void {
    if (!Number.isSafeInteger(count) || Number(count) < 0) {
      this.refuse('it is not a count of frames');
      return;
    }
    this.redelivered = Number(count);
    this.stage = 'frames';
    this.events.linked();
  }

  private refuse(problem: string): void {
    this.events.refused(`its producer's ${this.stage}`, problem);
    this.stage = 'refused';
  }

  private handOn(
    bytes: Uint8Array,
    slab: Slab | undefined,
    problem: string | undefined,
    tail?: BorrowedTail,
  ): void {
    if (tail) this.tails?.add(tail);
    this.heldBytes += FRAME_BYTES + bytes.length;
    const done = (): void => {
      slab?.release();
      this.heldBytes -= FRAME_BYTES + bytes.length;
      if (tail && this.tails?.delete(tail)) tail.release(false);
      this.finished++;
      this.acknowledgeSoon();
    };
    const redelivered = this.received++ < this.redelivered;
    this.events.received({ bytes, tail, problem, redelivered, done });
  }

  private isFull(): boolean {
    return (
      this.stage === 'frames' &&
      this.heldBytes > MAX_HELD.bytes &&
      this.received - this.finished > MAX_HELD.frames
    );
  }

  private acknowledgeSoon(): void {
    if (!this.isAcknowledgementDue) queueMicrotask(this.acknowledge);
    this.isAcknowledgementDue = true;
  }

  private readonly acknowledge = (): void => {
    const { socket, releases } = this;
    this.isAcknowledgementDue = false;
    const count = this.finished - this.acknowledged;
    this.acknowledged = this.finished;
    if (socket.writable) {
      socket.cork();
      for (const release of releases) socket.write(countMessage(release));
      if (count > 0) socket.write(countMessage(count));
      socket.uncork();
    }
    releases.length = 0;
    if (this.paused && !this.isFull()) this.socket.resume();
  };
}
