import type { FrameInlet, ImportedTopic, InletEvents } from '@hsdk/runtime/topics';
import type { Msg } from '@nats-io/transport-node';
import { hasProducer } from '../connection/claims.ts';
import { answerGreetings, endsOf } from '../connection/presence.ts';
import type { LinkOwner, ServerLink } from '../connection/server-link.ts';
import type { Session } from '../connection/session.ts';
import { extentOf, Joiner } from '../pieces.ts';
import { Lag } from './lag.ts';

/** A frame that has waited this long behind others shows that the link cannot carry them all. */
const STALE_MS = 800;
/** A quota grows while its frames come within half of this, and shrinks when they take longer. */
const QUOTA_MS = 600;

const done = (): void => {};

/**
 * A `dropOldest` subscriber: a plain subscription, which acknowledges nothing. The server would queue
 * all that a slow link cannot carry. So once frames come stale, it moves to a new connection, which
 * discards that queue, and from then on subscribes for a quota of frames at a time.
 */
export class CoreInlet implements FrameInlet, LinkOwner {
  private quota = Number.POSITIVE_INFINITY;
  /** In how many messages the latest frame was sent. */
  private piecesPerFrame = 1;
  private lag: Lag | undefined;
  private isMoving = false;

  constructor(
    private readonly link: ServerLink,
    private readonly topic: ImportedTopic,
    private readonly events: InletEvents,
  ) {}

  async begin(session: Session): Promise<void> {
    const { link, events } = this;
    // The server cuts off a subscriber for which too much is queued.
    if (this.lag?.ms) this.quota = 1;
    this.lag = new Lag(session, await session.ping());
    if (Number.isFinite(this.quota)) this.listenForEnd(session);
    session.spawn(this.read(session, this.lag));
    if (!this.topic.viewer) answerGreetings(session.connection, link.subject, events);
    await session.ping();
    events.linked();
  }

  close(): Promise<void> {
    return this.link.close();
  }

  private async read(session: Session, lag: Lag): Promise<void> {
    const joiner = new Joiner(this.topic.maxFrameBytes);
    let frames = 1;
    const take = (message: Msg): void => {
      lag.heard();
      const extent = extentOf(message);
      if (extent === undefined) this.piecesPerFrame = 1;
      else if (extent.offset === 0 && extent.total <= this.topic.maxFrameBytes)
        this.piecesPerFrame = Math.ceil(extent.total / Math.max(1, message.data.length)) || 1;
      const frame = joiner.add(message);
      if (frame === undefined) return;
      frames++;
      if (lag.frameWaitedMs() > STALE_MS) void this.move(session);
      this.events.received({ ...frame, redelivered: false, done });
    };
    while (!session.signal.aborted) {
      // A subscription that begins within a frame needs more pieces to hold a whole one.
      const spare = frames === 0 ? this.piecesPerFrame - 1 : 0;
      frames = 0;
      await this.subscribe(session, this.quota * this.piecesPerFrame + spare, take);
      if (lag.ms < QUOTA_MS / 2) this.quota *= 2;
      else if (lag.ms > QUOTA_MS) this.quota = Math.ceil(this.quota / 2);
    }
  }

  /** Resolves when so many messages have come. The server sends none beyond them. */
  private subscribe(session: Session, count: number, take: (it: Msg) => void): Promise<unknown> {
    return session.connection.subscribe(this.link.subject, {
      max: count < 2 ** 31 ? count : undefined,
      callback: (error, message) => (error ? session.end(error) : take(message)),
    }).closed;
  }

  private listenForEnd({ connection }: Session): void {
    connection.subscribe(endsOf(this.link.subject), {
      callback: (error, message) => {
        if (!error) this.events.received({ bytes: message.data, redelivered: false, done });
      },
    });
  }

  /** If the producer has gone, it stays: the queue holds the last frames, and the end. */
  private async move(from: Session): Promise<void> {
    if (this.isMoving) return;
    this.isMoving = true;
    const to = await this.link.connect().catch(() => undefined);
    if (to !== undefined) {
      this.listenForEnd(to);
      const isLive = await Promise.race([
        hasProducer(to, this.link.subject).catch(() => false),
        from.ended.then(() => false),
      ]);
      if (isLive && !from.signal.aborted) {
        this.quota = 1;
        this.link.moveTo(to);
      } else to.end();
    }
    await Promise.race([from.ended, from.pause(5000).catch(() => {})]);
    this.isMoving = false;
  }
}
