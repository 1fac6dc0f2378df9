import type { InletEvents } from '@hsdk/runtime/topics';
import type { ConsumerInfo } from '@nats-io/jetstream';
import type { Subscription } from '@nats-io/transport-node';
import { hasListener } from '../connection/presence.ts';
import type { Session } from '../connection/session.ts';
import { type Joined, MAX_MESSAGE_BYTES } from '../pieces.ts';
import { floorOf, type Stream } from '../stream/stream.ts';
import { AckFloorQuery } from './ack-floor.ts';
import { Deliveries, type Delivery } from './deliveries.ts';
import { FrameFetcher } from './frame-fetcher.ts';

const PULL_MS = { min: 2, max: 1000 };
/** How often it polls the consumer, with deliveries that wait for other members and without. */
const POLL_MS = { waiting: 10, idle: 500 };
const FLOOR_QUERY_MS = 250;
/** The description of a group's consumer once a stream is done: its last message, and its producer. */
const ENDED = /^ended (\d+) (.*)$/s;

/** What a member is made from. */
export interface MemberParts {
  readonly session: Session;
  readonly stream: Stream;
  readonly consumer: ConsumerInfo;
  readonly events: InletEvents;
  readonly maxFrameBytes: number;
  /** How many frames the subscriber works on at once. */
  readonly concurrency: number;
  /** The messages up to this one were stored before the subscriber came. */
  readonly backlog: number;
}

/**
 * One member of a group, over one connection. It takes only the frames that it can work on, so that the
 * next goes to whoever is free. A frame belongs to the member that is delivered its first piece. Whoever
 * gets another of its pieces, or the end of the stream, acknowledges that once all before it is done.
 */
export class Member {
  private readonly deliveries: Deliveries;
  private readonly unstored = new Set<FrameFetcher>();
  /** Each with the producer whose stream it ends, if it is an end. */
  private readonly waiting = new Map<Delivery, string | undefined>();
  /** Every member listens here, and polls the consumer when it hears anything. */
  private readonly presence: Subscription;
  private readonly floorQuery: AckFloorQuery;
  private floorQueriedAtMs = performance.now();
  private description: string | undefined;
  /** Ends the wait for the next poll. */
  private pollNow = (): void => {};
  /** The frames that the subscriber has yet to finish with, and what ends the wait for one of them. */
  private unfinished = 0;
  private onRoom = (): void => {};
  private isStopped = false;

  constructor(private readonly parts: MemberParts) {
    const { session, stream, consumer } = parts;
    this.deliveries = new Deliveries(session, stream, consumer);
    this.presence = session.connection.subscribe(`_HSDK.group.${stream.name}.${consumer.name}`, {
      callback: () => this.pollNow(),
    });
    this.floorQuery = new AckFloorQuery(session, `${this.presence.getSubject()}.census`, () => ({
      held: this.deliveries.numbers,
      waiting: Array.from(this.waiting.keys(), ({ seq }) => seq),
    }));
  }

  /** Works for as long as the session lasts. */
  async run(): Promise<void> {
    await Promise.all([this.work(), this.watch(), this.deliveries.keepAlive()]);
  }

  /** Gives back what it has not finished, and says whether it was the group's last member. */
  async stop(): Promise<boolean> {
    this.isStopped = true;
    this.deliveries.giveBack();
    // It leaves before it looks, so that of two which leave at once, one at least finds nobody.
    this.presence.unsubscribe();
    return !(await hasListener(this.parts.session.connection, this.presence.getSubject()));
  }

  private async work(): Promise<void> {
    const { stream, maxFrameBytes } = this.parts;
    for (let waitMs = PULL_MS.min; !this.isStopped; ) {
      const delivery = await this.deliveries.next(this.unstored.size > 0 ? waitMs : PULL_MS.max);
      waitMs = delivery ? PULL_MS.min : Math.min(2 * waitMs, PULL_MS.max);
      if (delivery?.extent?.offset) this.defer(delivery);
      else if (delivery) this.unstored.add(new FrameFetcher(delivery, stream, maxFrameBytes));
      for (const fetcher of this.unstored) {
        const frame = await fetcher.advance();
        if (frame === 'unstored' || this.isStopped) continue;
        this.unstored.delete(fetcher);
        if (frame === 'gone') this.deliveries.acknowledge(fetcher.delivery);
        else await this.deliver(frame, fetcher.delivery);
      }
    }
  }

  /** Resolves when the subscriber has room for another frame. */
  private async deliver(frame: Joined, delivery: Delivery): Promise<void> {
    const { events, concurrency } = this.parts;
    const producer = events.producerEndedBy(frame.bytes);
    if (producer !== undefined) return this.defer(delivery, producer);
    const done = (): void => {
      // At once, since the subscriber may close straight afterwards.
      this.deliveries.acknowledge(delivery);
      this.unfinished--;
      this.onRoom();
    };
    this.unfinished++;
    events.received({ ...frame, redelivered: delivery.deliveryCount > 1, done });
    if (this.unfinished < concurrency) return;
    await new Promise<void>((resolve) => {
      this.onRoom = resolve;
    });
  }

  private async watch(): Promise<void> {
    while (!this.isStopped) {
      const woken = new Promise<void>((resolve) => {
        this.pollNow = resolve;
      });
      await this.poll();
      const waitMs = this.waiting.size > 0 ? POLL_MS.waiting : POLL_MS.idle;
      await Promise.race([woken, this.parts.session.pause(waitMs)]);
    }
  }

  private defer(delivery: Delivery, endedProducer?: string): void {
    if (this.waiting.size === 0) this.pollNow();
    this.waiting.set(delivery, endedProducer);
  }

  private async poll(): Promise<void> {
    const { session, stream, consumer, events, backlog } = this.parts;
    const { consumers } = stream.manager;
    const waiting = [...this.waiting];
    const info = await consumers.info(stream.name, consumer.name);
    let floor = floorOf(info);
    const isStuck = waiting.some(([delivery]) => floor < floorFor(delivery));
    if (isStuck && performance.now() - this.floorQueriedAtMs > FLOOR_QUERY_MS) {
      floor = Math.max(floor, await this.floorQuery.findFloor(info));
      this.floorQueriedAtMs = performance.now();
    }
    for (const [delivery, producer] of waiting) {
      if (this.isStopped || floor < floorFor(delivery)) continue;
      if (producer !== undefined) {
        // In the consumer, a member that is cut off for a moment still finds it.
        const description = `ended ${delivery.seq} ${producer}`;
        await consumers.update(stream.name, consumer.name, { description });
        session.connection.publish(this.presence.getSubject());
        this.pollNow();
      }
      this.waiting.delete(delivery);
      this.deliveries.acknowledge(delivery);
    }
    const { description = '' } = info.config;
    const [, seq, producer] = ENDED.exec(description) ?? [];
    if (seq && description !== this.description)
      events.groupEnded(producer, Number(seq) <= backlog);
    this.description = description;
  }
}

/** The number up to which frames must be done before a piece, or an end, may be acknowledged. */
function floorFor({ seq, extent }: Delivery): number {
  // A frame's first piece is at least this far back.
  return seq - Math.ceil((extent?.offset || 1) / MAX_MESSAGE_BYTES);
}
