import type { Socket } from 'node:net';
import { type Block, BusyPoller, type Slab, type Slabs } from '@hsdk/runtime/topics';
import type { BlockSource, MemfdMapper } from './memory/mapper.ts';
import { RING_BYTES, Ring } from './memory/ring.ts';
import { type MessageSink, Splitter, withLength } from './sockets/messages.ts';

/** An empty message, which only has its reader look at the ring. */
const WAKE_UP = withLength(new Uint8Array(0));
/** The count of socket messages, which orders a ring's messages among them, wraps at this. */
const ORDER_MASK = 2 ** 30 - 1;
/** How often the rings are polled between two turns of the event loop: for a few microseconds. */
const POLLS_PER_TURN = 128;

/** This thread's channels that have rings. All are polled while frames come in quick succession on any. */
const ringChannels: Channel[] = [];
let isPolling = false;
const poller = new BusyPoller({
  setPolled(isPolled): void {
    isPolling = isPolled;
    for (const channel of ringChannels) channel.publishPolling();
  },
  poll(): void {
    for (let polls = 0, hasRead = false; polls < POLLS_PER_TURN && !hasRead; ) {
      for (let at = 0; at < ringChannels.length; at++)
        hasRead = ringChannels[at].drain() || hasRead;
      polls += Math.max(1, ringChannels.length);
    }
  },
});

/**
 * The messages of one connection, in order. They go through the socket, or through a ring in shared
 * memory while the other side is polling that, which takes no system call. A message in a ring has as
 * its order the number of messages that were written to the socket before it.
 */
export class Channel implements MessageSink {
  private shared: { readonly block: Block; readonly mapper: MemfdMapper } | undefined;
  private incoming: Ring | undefined;
  private outgoing: Ring | undefined;
  private splitter: Splitter | undefined;
  private written = 0;
  private read = 0;
  private isLazy = false;
  private isDraining = false;

  /** The socket's own splitter is to give its messages to this channel, which passes them to `sink`. */
  constructor(
    readonly socket: Socket,
    private readonly maxBytes: number,
    private readonly sink: MessageSink,
    private readonly slabs: Slabs,
  ) {
    socket.on('end', () => this.drain()).on('close', () => this.close());
  }

  /** For a producer: makes the rings, and says where they are. */
  createRings(mapper: MemfdMapper): BlockSource | undefined {
    const block = mapper.create(2 * RING_BYTES);
    if (block === undefined) return undefined;
    if (!mapper.commit(block, block.bytes)) return void mapper.free(block);
    this.attach(mapper, block, RING_BYTES, 0);
    return mapper.sourceOf(block);
  }

  /** For a subscriber: maps them. If it cannot, it never polls, so the socket carries everything. */
  openRings(mapper: MemfdMapper, source: BlockSource): void {
    if (this.shared || source.bytes !== 2 * RING_BYTES) return;
    const block = mapper.open(source, 'shared');
    if (block) this.attach(mapper, block, 0, RING_BYTES);
  }

  /** Sends a message that has its length before it. */
  write(message: Uint8Array): void {
    const { outgoing } = this;
    if (!outgoing?.isPolled || !outgoing.write(this.written, message)) this.writeToSocket(message);
    // The reader looks once more after it has stopped polling, but that may have been too early.
    else if (!outgoing.isPolled) this.socket.write(WAKE_UP);
  }

  /** Sends a message, which may be in two parts, through the socket. */
  writeToSocket(message: Uint8Array, tail?: Uint8Array): void {
    this.written = (this.written + 1) & ORDER_MASK;
    this.socket.write(message);
    if (tail) this.socket.write(tail);
  }

  /** Says that a frame has come, so that another may be about to. */
  noteFrame(): void {
    if (this.incoming) poller.noteFrame();
  }

  /** While it is lazy, the other side does not wake it, and messages stay in the ring until the next `drain`. */
  setLazy(isLazy: boolean): void {
    if (isLazy === this.isLazy) return;
    this.isLazy = isLazy;
    this.publishPolling();
    if (!isLazy) this.drain();
  }

  /** Tells the other side whether it may use the ring. */
  publishPolling(): void {
    if (this.incoming) this.incoming.isPolled = isPolling || this.isLazy;
  }

  /** Passes on what is due from the ring, and says whether that was anything. */
  drain(): boolean {
    if (this.isDraining) return false;
    let hasRead = false;
    this.isDraining = true;
    while (this.incoming?.read(this.read, this.take)) hasRead = true;
    this.isDraining = false;
    return hasRead;
  }

  message(bytes: Uint8Array, slab: Slab): void {
    this.drain();
    if (bytes.length === 0 && this.incoming) return;
    this.sink.message(bytes, slab);
    this.advance();
  }

  oversized(length: number): void {
    this.drain();
    this.sink.oversized(length);
    this.advance();
  }

  private advance(): void {
    this.read = (this.read + 1) & ORDER_MASK;
    this.drain();
  }

  private attach(mapper: MemfdMapper, block: Block, incomingAt: number, outgoingAt: number): void {
    const buffer = mapper.view(block.address, block.bytes);
    this.shared = { block, mapper };
    this.incoming = new Ring(buffer, incomingAt);
    this.outgoing = new Ring(buffer, outgoingAt);
    this.splitter = new Splitter(this.maxBytes, this.sink, this.slabs);
    ringChannels.push(this);
    this.publishPolling();
  }

  private close(): void {
    const { shared } = this;
    if (shared === undefined) return;
    this.drain();
    ringChannels.splice(ringChannels.indexOf(this), 1);
    this.incoming = undefined;
    this.outgoing = undefined;
    this.splitter?.dispose();
    shared.mapper.free(shared.block);
  }

  private readonly take = (message: Uint8Array): void => this.splitter?.take(message);
}
