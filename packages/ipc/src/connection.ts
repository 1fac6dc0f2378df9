import { connect, type Socket } from 'node:net';
import type { ImportedTopic, InletEvents, Slab, Slabs } from '@hsdk/runtime/topics';
import { Channel } from './channel.ts';
import { type BorrowedTail, Borrower } from './memory/borrower.ts';
import { loadMapper } from './memory/mapper.ts';
import { isBlockSource, isLoan, isMap, isOffer, Loan } from './memory/protocol.ts';
import { isLeaving, LEAVING, LINGER_MS, type Request } from './protocol.ts';
import { endSocket } from './sockets/end-socket.ts';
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
  private readonly channel: Channel;
  private redelivered = 0;
  private received = 0;
  private finished = 0;
  private acknowledged = 0;
  private heldBytes = 0;
  private paused = false;
  private hasClosed = false;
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
    const sink: MessageSink = {
      message: (bytes, slab) => this.channel.message(bytes, slab),
      oversized: (length) => this.channel.oversized(length),
    };
    const splitter = new Splitter(topic.maxFrameBytes, sink, slabs);
    const callback = (count: number): boolean => {
      splitter.filled(count);
      this.paused = this.isFull();
      return !this.paused;
    };
    this.socket = connect({ path, onread: { buffer: () => splitter.room(), callback } });
    this.channel = new Channel(this.socket, topic.maxFrameBytes, this, slabs);
    // Whatever the error, the socket closes next.
    this.socket
      .on('error', () => {})
      .on('close', () => {
        this.hasClosed = true;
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
      if (this.stage === 'welcome') this.channel.writeToSocket(control(request));
    } else if (stage === 'welcome') {
      this.welcome(controlValue(bytes));
    } else if (stage === 'leaving' && isLeaving(bytes)) {
      this.stage = 'left';
    }
  }

  oversized(length: number): void {
    const problem = `it takes ${length} bytes, and the limit is ${this.topic.maxFrameBytes}`;
    if (this.stage === 'frames') this.deliver(NO_BYTES, undefined, problem);
    else if (this.stage === 'greeting' || this.stage === 'welcome') this.refuse(problem);
  }

  /** Closes the socket, and keeps its place. */
  close(): Promise<void> {
    if (this.hasClosed) return Promise.resolve();
    this.acknowledge();
    this.socket.resume();
    return endSocket(this.socket, LINGER_MS);
  }

  /** Gives up its place, and says whether the producer has confirmed that. */
  async leave(hasHadAll: boolean): Promise<boolean> {
    if (this.stage === 'frames' && this.socket.writable) {
      this.stage = 'leaving';
      if (hasHadAll) this.finished = Math.max(this.received, this.redelivered);
      this.acknowledge();
      this.channel.writeToSocket(control(LEAVING));
    }
    await this.close();
    return this.stage === 'left';
  }

  private receive(bytes: Uint8Array, slab: Slab): void {
    const { borrower } = this;
    if (borrower && isLoan(bytes)) {
      const tail = borrower.borrow(slab.view, bytes.byteOffset);
      if (typeof tail === 'string') this.deliver(NO_BYTES, undefined, tail);
      else this.deliver(bytes.subarray(Loan.Frame), slab.hold(), undefined, tail);
    } else if (!borrower || !isMap(bytes) || !this.takeOffer(controlValue(bytes), borrower)) {
      this.deliver(bytes, slab.hold(), undefined);
    }
  }

  /** False if it is an offer of neither a block nor rings. */
  private takeOffer(value: unknown, borrower: Borrower): boolean {
    const { rings } = Object(value);
    if (isOffer(value)) {
      if (this.socket.writable) this.channel.write(control(borrower.answer(value)));
      return true;
    }
    if (!isBlockSource(rings)) return false;
    const mapper = loadMapper();
    if (typeof mapper !== 'string') this.channel.openRings(mapper, rings);
    return true;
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

  private deliver(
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
    this.channel.noteFrame();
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
    const { socket, channel, releases } = this;
    this.isAcknowledgementDue = false;
    const count = this.finished - this.acknowledged;
    this.acknowledged = this.finished;
    if (socket.writable) {
      socket.cork();
      for (const release of releases) channel.write(countMessage(release));
      if (count > 0) channel.write(countMessage(count));
      socket.uncork();
    }
    releases.length = 0;
    if (this.paused && !this.isFull()) this.socket.resume();
  };
}
