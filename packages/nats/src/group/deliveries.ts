import type { ConsumerInfo } from '@nats-io/jetstream';
import { createInbox, type Msg, nanos, type Subscription } from '@nats-io/transport-node';
import { hasListener } from '../connection/presence.ts';
import type { Session } from '../connection/session.ts';
import { type Extent, extentOf } from '../pieces.ts';
import { parseAckSubject } from '../stream/reader.ts';
import type { Stream } from '../stream/stream.ts';

/** How long after the last word from its member a message is offered again. */
export const ACK_WAIT_MS = 2000;
/** A member that is connected but silent keeps a message for this many offers: its thread may be busy. */
const MAX_DELIVERY_COUNT = 15;
/** How much later than it should have ended a pull is taken for lost. */
const OVERDUE_MS = 1000;

/** A message that the group's consumer has given to this member, without its data. */
export interface Delivery {
  /** Its number in the stream. */
  readonly seq: number;
  /** How often it has been delivered. */
  readonly deliveryCount: number;
  readonly extent: Extent | undefined;
  readonly ackSubject: string;
}

/**
 * The deliveries of one member, over one connection. It subscribes to a subject for each that it holds.
 * The server drops those with the connection, which tells a dead member from a busy one.
 */
export class Deliveries {
  private readonly held = new Map<number, { delivery: Delivery; claim: Subscription }>();

  constructor(
    private readonly session: Session,
    private readonly stream: Stream,
    private readonly consumer: ConsumerInfo,
  ) {}

  /** Where those that it holds stand in the stream. */
  get numbers(): number[] {
    return [...this.held.keys()];
  }

  /** Takes the next delivery, if one comes in this time that no other member holds. */
  async next(waitMs: number): Promise<Delivery | undefined> {
    const message = await this.pull(waitMs);
    if (!message?.reply) return undefined;
    const { connection } = this.session;
    const { reply } = message;
    const delivery = { ...parseAckSubject(reply), extent: extentOf(message), ackSubject: reply };
    const { seq, deliveryCount } = delivery;
    const subject = `_HSDK.holder.${this.stream.name}.${this.consumer.name}.${seq}`;
    const mayBeHeld = deliveryCount > 1 && deliveryCount <= MAX_DELIVERY_COUNT;
    if (this.held.has(seq) || (mayBeHeld && (await hasListener(connection, subject))))
      return undefined;
    this.held.set(seq, { delivery, claim: connection.subscribe(subject, { callback() {} }) });
    return delivery;
  }

  /** Tells the server, for as long as the session lasts, that its deliveries are being worked on. */
  async keepAlive(): Promise<void> {
    for (;;) {
      await this.session.pause(ACK_WAIT_MS / 4);
      for (const { delivery } of this.held.values())
        this.session.connection.publish(delivery.ackSubject, '+WPI');
    }
  }

  acknowledge(delivery: Delivery): void {
    this.settle(delivery, '+ACK');
  }

  /** Lets other members have its deliveries at once. */
  giveBack(): void {
    for (const { delivery } of this.held.values()) this.settle(delivery, '-NAK');
  }

  private settle({ seq, ackSubject }: Delivery, reply: string): void {
    const { connection, signal } = this.session;
    const entry = this.held.get(seq);
    if (entry === undefined || signal.aborted) return;
    this.held.delete(seq);
    entry.claim.unsubscribe();
    connection.publish(ackSubject, reply);
  }

  /** The client's own `next` waits for a second at least. */
  private async pull(waitMs: number): Promise<Msg | undefined> {
    const { session, stream, consumer } = this;
    const expires = Math.min(nanos(waitMs), consumer.config.max_expires || Number.MAX_VALUE);
    const timeout = waitMs + OVERDUE_MS + session.window.delayMs;
    const message = await new Promise<Msg | undefined>((resolve) => {
      const inbox = session.connection.subscribe(createInbox(), {
        max: 1,
        callback: (error, reply) => finish(error ? undefined : reply),
      });
      const finish = (reply?: Msg): void => {
        clearTimeout(timer);
        inbox.unsubscribe();
        resolve(reply);
      };
      const timer = setTimeout(finish, timeout).unref();
      const body = JSON.stringify({ batch: 1, expires });
      session.connection.publish(stream.pullSubject(consumer.name), body, {
        reply: inbox.getSubject(),
      });
    });
    session.signal.throwIfAborted();
    if (message?.reply) return message;
    if (message?.headers?.code !== 408) await session.pause(100);
    return undefined;
  }
}
