import type { InletEvents } from '@hsdk/runtime/topics';
import type { ConsumerInfo } from '@nats-io/jetstream';
import type { Subscription } from '@nats-io/transport-node';
import { hasListener } from '../connection/presence.ts';
import type { Session } from '../connection/session.ts';
import { type Joined, MAX_MESSAGE_BYTES } from '../pieces.ts';
import { floorOf, type Stream } from '../stream/stream.ts';
import { Assembly } from './assembly.ts';
import { Census } from './census.ts';
import { type Ticket, Tickets } from './tickets.ts';

const PULL_MS = { least: 2, most: 1000 };
/** How often it looks at the consumer, with tickets that wait for other members and without. */
const LOOK_MS = { waiting: 10, idle: 500 };
const CENSUS_MS = 250;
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
 * next goes to whoever is free. A frame belongs to the member with the ticket of its first piece. The tickets of
 * its other pieces, and that of the stream's end, wait until what comes before them is done.
 */
export class Member {
  private readonly tickets: Tickets;
  private readonly unstored = new Set<Assembly>();
  /** Each with the producer whose stream it ends, if it is an end. */
  private readonly waiting = new Map<Ticket, string | undefined>();
  /** Every member listens here, and looks at the consumer when it hears anything. */
  private readonly presence: Subscription;
  private readonly census: Census;
  private censusMs = performance.now();
  private description: string | undefined;
  /** Ends the wait for the next look. */
  private hurry = (): void => {};
  /** The frames that the subscriber has yet to finish with, and what ends the wait for one of them. */
  private handed = 0;
  private onRoom = (): void => {};
  private isStopped = false;

  constructor(private readonly parts: MemberParts) {
    const { session, stream, consumer } = parts;
    this.tickets = new Tickets(session, stream, consumer);
    this.presence = session.connection.subscribe(`_HSDK.group.${stream.name}.${consumer.name}`, {
      callback: () => this.hurry(),
    });
    this.census = new Census(session, `${this.presence.getSubject()}.census`, () => ({
      held: this.tickets.numbers,
      waiting: Array.from(this.waiting.keys(), ({ seq }) => seq),
    }));
  }

  /** Works for as long as the session lasts. */
  async run(): Promise<void> {
    await Promise.all([this.work(), this.watch(), this.tickets.keepAlive()]);
  }

  /** Gives back what it has not finished, and says whether it was the group's last member. */
  async stop(): Promise<boolean> {
    this.isStopped = true;
    this.tickets.giveBack();
    // It leaves before it looks, so that of two which leave at once, one at least finds nobody.
    this.presence.unsubscribe();
    return !(await hasListener(this.parts.session.connection, this.presence.getSubject()));
  }

  private async work(): Promise<void> {
    const { stream, maxFrameBytes } = this.parts;
    for (let waitMs = PULL_MS.least; !this.isStopped; ) {
      const ticket = await this.tickets.next(this.unstored.size > 0 ? waitMs : PULL_MS.most);
      waitMs = ticket ? PULL_MS.least : Math.min(2 * waitMs, PULL_MS.most);
      if (ticket?.extent?.offset) this.defer(ticket);
      else if (ticket) this.unstored.add(new Assembly(ticket, stream, maxFrameBytes));
      for (const assembly of this.unstored) {
        const frame = await assembly.advance();
        if (frame === 'unstored' || this.isStopped) continue;
        this.unstored.delete(assembly);
        if (frame === 'gone') this.tickets.acknowledge(assembly.ticket);
        else await this.hand(frame, assembly.ticket);
      }
    }
  }

  /** Resolves when the subscriber has room for another frame. */
  private async hand(frame: Joined, ticket: Ticket): Promise<void> {
    const { events, concurrency } = this.parts;
    const producer = events.producerEndedBy(frame.bytes);
    if (producer !== undefined) return this.defer(ticket, producer);
    const done = (): void => {
      // At once, since the subscriber may close straight afterwards.
      this.tickets.acknowledge(ticket);
      this.handed--;
      this.onRoom();
    };
    this.handed++;
    events.received({ ...frame, redelivered: ticket.deliveries > 1, done });
    if (this.handed < concurrency) return;
    await new Promise<void>((resolve) => {
      this.onRoom = resolve;
    });
  }

  private async watch(): Promise<void> {
    while (!this.isStopped) {
      const hurried = new Promise<void>((resolve) => {
        this.hurry = resolve;
      });
      await this.look();
      const waitMs = this.waiting.size > 0 ? LOOK_MS.waiting : LOOK_MS.idle;
      await Promise.race([hurried, this.parts.session.pause(waitMs)]);
    }
  }

  private defer(ticket: Ticket, endedProducer?: string): void {
    if (this.waiting.size === 0) this.hurry();
    this.waiting.set(ticket, endedProducer);
  }

  private async look(): Promise<void> {
    const { session, stream, consumer, events, backlog } = this.parts;
    const { consumers } = stream.manager;
    const waiting = [...this.waiting];
    const info = await consumers.info(stream.name, consumer.name);
    let floor = floorOf(info);
    const isStuck = waiting.some(([ticket]) => floor < floorFor(ticket));
    if (isStuck && performance.now() - this.censusMs > CENSUS_MS) {
      floor = Math.max(floor, await this.census.findFloor(info));
      this.censusMs = performance.now();
    }
    for (const [ticket, producer] of waiting) {
      if (this.isStopped || floor < floorFor(ticket)) continue;
      if (producer !== undefined) {
        // In the consumer, a member that is cut off for a moment still finds it.
        const description = `ended ${ticket.seq} ${producer}`;
        await consumers.update(stream.name, consumer.name, { description });
        session.connection.publish(this.presence.getSubject());
        this.hurry();
      }
      this.waiting.delete(ticket);
      this.tickets.acknowledge(ticket);
    }
    const { description = '' } = info.config;
    const [, seq, producer] = ENDED.exec(description) ?? [];
    if (seq && description !== this.description)
      events.groupEnded(producer, Number(seq) <= backlog);
    this.description = description;
  }
}

/** The number up to which frames must be done before a piece, or an end, may be acknowledged. */
function floorFor({ seq, extent }: Ticket): number {
  // A frame's first piece is at least this far back.
  return seq - Math.ceil((extent?.offset || 1) / MAX_MESSAGE_BYTES);
}
