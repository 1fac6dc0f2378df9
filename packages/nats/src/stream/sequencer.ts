import type { InletEvents } from '@hsdk/runtime/topics';
import type { JsMsg } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { Joiner, type Piece } from '../pieces.ts';

/** A message of the stream, whether it was delivered or asked for. */
export type Message = Piece & Pick<JsMsg, 'seq' | 'redelivered' | 'ack' | 'working'>;

/** Puts one connection's messages back in the stream's order, and hands on each once, as frames. */
export class Sequencer {
  /** Where the last frame that was acknowledged stands in the stream; 0 if there is none. */
  lastFinished = 0;
  /** The messages that have come and are not acknowledged, by their place in the stream. */
  private readonly held = new Map<number, Message>();
  private readonly joiner: Joiner;
  private pieces: Message[] = [];
  private next = 0;
  private highest = -1;

  constructor(
    maxFrameBytes: number,
    private readonly events: InletEvents,
    private readonly connection: NatsConnection,
  ) {
    this.joiner = new Joiner(maxFrameBytes);
  }

  /** The place of the message that later ones are waiting for, if they are. */
  get hole(): number | undefined {
    return this.highest >= this.next ? this.next : undefined;
  }

  add(message: Message): void {
    const { seq } = message;
    if (this.held.has(seq)) return;
    if (seq < this.next) {
      message.ack();
      return;
    }
    this.held.set(seq, message);
    this.highest = Math.max(this.highest, seq);
    this.release();
  }

  /** Hears that nothing before `first` is still to come. */
  skipTo(first: number): void {
    const passed = [...this.held.keys()].filter((seq) => seq >= this.next && seq < first);
    for (const seq of passed.sort((a, b) => a - b)) this.handOn(this.held.get(seq) as Message);
    this.next = Math.max(this.next, first);
    this.release();
  }

  /** Tells the server that what is held is still being worked on, so that it sends none of it again. */
  keepAlive(): void {
    for (const message of this.held.values()) message.working();
  }

  private release(): void {
    for (let it = this.held.get(this.next); it; it = this.held.get(++this.next)) this.handOn(it);
  }

  private handOn(message: Message): void {
    const { pieces, joiner } = this;
    pieces.push(message);
    const frame = joiner.add(message);
    if (frame === undefined && joiner.isMidFrame) return;
    this.pieces = [];
    if (frame === undefined) {
      this.acknowledge(pieces);
      return;
    }
    const done = (): void => {
      this.lastFinished = message.seq;
      this.acknowledge(pieces);
    };
    this.events.received({ ...frame, redelivered: message.redelivered, done });
  }

  /** After a break they come again, and are acknowledged then. */
  private acknowledge(messages: readonly Message[]): void {
    for (const message of messages) {
      this.held.delete(message.seq);
      if (!this.connection.isClosed()) message.ack();
    }
  }
}
