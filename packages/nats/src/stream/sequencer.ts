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
  /** How many messages have had their turn. */
  passedOn = 0;
  /** The messages that have come and are not acknowledged, by their place in the stream. */
  private readonly held = new Map<number, Message>();
  private readonly joiner: Joiner;
  private readonly pieces: Message[] = [];
  private readonly handed: { readonly messages: Message[]; isDone: boolean }[] = [];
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
      if (seq <= this.lastFinished || this.held.size === 0) message.ack();
      return;
    }
    this.held.set(seq, message);
    this.highest = Math.max(this.highest, seq);
    this.release();
  }

  /** Hears that the messages up to this one were sent before, and so may not come unasked. */
  expect(seq: number): void {
    this.highest = Math.max(this.highest, seq);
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
    this.passedOn++;
    const frame = this.joiner.add(message);
    const isWhole = frame !== undefined || !this.joiner.isMidFrame;
    this.pieces.push(message);
    if (!isWhole) return;
    const entry = { messages: this.pieces.splice(0), isDone: false };
    const done = (): void => {
      entry.isDone = true;
      this.acknowledge();
    };
    this.handed.push(entry);
    if (frame === undefined) done();
    else this.events.received({ ...frame, redelivered: message.redelivered, done });
  }

  /** An acknowledgement covers all that came before it, so it stops at the first frame not done. */
  private acknowledge(): void {
    const { handed } = this;
    while (handed[0]?.isDone) {
      const [{ messages }] = handed.splice(0, 1);
      const last = messages[messages.length - 1];
      for (const { seq } of messages) this.held.delete(seq);
      this.lastFinished = last.seq;
      // After a break they come again, and are acknowledged then.
      if (!this.connection.isClosed()) last.ack();
    }
  }
}
