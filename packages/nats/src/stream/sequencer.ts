import type { InletEvents } from '@hsdk/runtime/topics';
import { Joiner, type Piece } from '../pieces.ts';

/** Reading stops with more than this unacknowledged, since a user's own stream may have no limit. */
const MAX_HELD = { bytes: 2 ** 25, frames: 3 };
/** About what keeping a frame costs, beside its bytes. */
const FRAME_BYTES = 1024;

/** A message of the stream, whether it was delivered or asked for. */
export interface Message extends Piece {
  readonly seq: number;
  readonly redelivered: boolean;
  ack(): void;
}

/** Where a sequencer begins, and how it acknowledges. */
export interface SequencerOptions {
  readonly maxFrameBytes: number;
  /** The number of the last message that is not due to it. */
  readonly floor: number;
  /** The messages up to this one were stored before the subscriber came. */
  readonly backlog: number;
  /** False if an acknowledgement covers all the messages before it. */
  readonly acksEachPiece: boolean;
}

type Receipt = Pick<Message, 'seq' | 'ack'>;

/** Takes one connection's messages in the stream's order, and hands on each once, as frames. */
export class Sequencer {
  /** Where the last message that it took stands in the stream. */
  last: number;
  /** The same for the last that it has acknowledged; 0 if there is none. */
  lastFinished = 0;
  private readonly joiner: Joiner;
  private readonly unfinished: { readonly receipts: Receipt[]; isDone: boolean }[] = [];
  private heldBytes = 0;
  /** Those of the frame that is being joined. */
  private receipts: Receipt[] = [];

  constructor(
    private readonly events: InletEvents,
    private readonly options: SequencerOptions,
  ) {
    this.joiner = new Joiner(options.maxFrameBytes);
    this.last = options.floor;
  }

  get isFull(): boolean {
    return this.heldBytes > MAX_HELD.bytes && this.unfinished.length >= MAX_HELD.frames;
  }

  add(message: Message): void {
    const { joiner, options } = this;
    const { seq, redelivered, ack } = message;
    if (seq <= this.last) {
      // The server has lost an acknowledgement.
      if (seq <= this.lastFinished) ack();
      return;
    }
    this.last = seq;
    const { joining } = joiner;
    const frame = joiner.add(message);
    // The pieces of a frame that its producer never finished must not fill the stream.
    if (joining !== undefined && frame === undefined && joiner.joining !== joining) this.hold(0)();
    if (!options.acksEachPiece) this.receipts.length = 0;
    this.receipts.push({ seq, ack });
    if (frame === undefined && joiner.joining !== undefined) return;
    const done = this.hold(frame?.bytes.length ?? 0);
    if (frame === undefined) done();
    else this.events.received({ ...frame, redelivered, isBacklog: seq <= options.backlog, done });
  }

  /** Keeps a frame's place among the acknowledgements, until the function that it gives is called. */
  private hold(bytes: number): () => void {
    const entry = { receipts: this.receipts, isDone: false };
    this.receipts = [];
    this.unfinished.push(entry);
    this.heldBytes += FRAME_BYTES + bytes;
    return () => {
      entry.isDone = true;
      this.heldBytes -= FRAME_BYTES + bytes;
      this.acknowledge();
    };
  }

  /** An acknowledgement may cover all that came before it, so it stops at the first frame not done. */
  private acknowledge(): void {
    const { unfinished } = this;
    while (unfinished[0]?.isDone) {
      for (const { seq, ack } of unfinished[0].receipts) {
        this.lastFinished = seq;
        ack();
      }
      unfinished.shift();
    }
  }
}
