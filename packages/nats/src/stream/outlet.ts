import type { ExportedTopic, FrameOutlet, LinkEvents, OutgoingFrame } from '@hsdk/runtime/topics';
import { claimTopic } from '../connection/claims.ts';
import { isJetStreamError } from '../connection/errors.ts';
import { countAnswers, endsOf } from '../connection/presence.ts';
import type { LinkOwner, ServerLink } from '../connection/server-link.ts';
import type { Session } from '../connection/session.ts';
import { cut, MAX_MESSAGE_BYTES, type Piece } from '../pieces.ts';
import { isGroup, isVacant, PREFIX, Stream } from './stream.ts';
import { UnreadFrames } from './unread-frames.ts';
import { Writer } from './writer.ts';

const POLL_MS = { linked: 500, unlinked: 25 };
/** How long answers to a greeting are waited for. It doubles while too few come, for a far subscriber. */
const ANSWER_MS = { first: 500, max: 2000 };
/** How much of what was stored last is kept, to be sent again. The newest frame is in any case. */
const LATEST = { frames: 1024, bytes: 4 * 2 ** 20 };
/** How long a run that is stopping waits for a server that it cannot reach. */
const DRAIN_SECONDS = 5;

/** A frame that has yet to be stored. */
interface Waiting {
  readonly frame: OutgoingFrame;
  /** Those not yet stored, once sending has begun. A new connection goes on where the last stopped. */
  pieces?: Piece[];
  readonly isRepeat?: boolean;
}

/**
 * A blocking producer. It has one frame under way at a time, because a full stream may refuse one
 * message and take the next; what gathers meanwhile leaves as a larger frame.
 */
export class StreamOutlet implements FrameOutlet, LinkOwner {
  readonly framesAhead = 1;
  isShared = false;
  private readonly waiting: Waiting[] = [];
  private readonly latest: OutgoingFrame[] = [];
  private unread = new UnreadFrames();
  private started = false;
  private hasPeer = false;
  private hasSentEnd = false;
  /** The server of the last connection, unless JetStream was why that ended. */
  private serverId: string | undefined;
  private drainTimer: NodeJS.Timeout | undefined;
  private wake = (): void => {};

  constructor(
    private readonly link: ServerLink,
    private readonly topic: ExportedTopic,
    private readonly events: LinkEvents,
  ) {}

  async begin(session: Session): Promise<void> {
    this.hasPeer = false;
    const serverId = session.connection.info?.server_id;
    if (serverId !== this.serverId) this.repeatLatest();
    this.serverId = serverId;
    void session.ended.then((reason) => {
      if (isJetStreamError(reason)) this.serverId = undefined;
    });
    // After a break, the holder that does not answer is most likely this end's own last connection.
    await claimTopic(session, this.link.subject, this.started ? 'short' : 'long');
    const stream = await Stream.open(session.connection, this.link);
    session.signal.addEventListener('abort', () => this.wake());
    const writer = new Writer(session, stream, this.unread, this.events);
    session.spawn(this.watchPeers(session, stream, writer));
    session.spawn(this.pump(session, writer));
  }

  send(frame: OutgoingFrame): void {
    this.waiting.push({ frame });
    this.wake();
  }

  drain(): void {
    const { link, events } = this;
    let seconds = 0;
    this.drainTimer ??= setInterval(() => {
      seconds = link.isUp ? 0 : seconds + 1;
      if (seconds === DRAIN_SECONDS) events.abandoned(link.name);
    }, 1000).unref();
  }

  close(): Promise<void> {
    clearInterval(this.drainTimer);
    return this.link.close();
  }

  /** A stream with no consumer throws its messages away, so nothing is sent while there is nobody. */
  private async watchPeers(session: Session, stream: Stream, writer: Writer): Promise<void> {
    const { topic, events, link } = this;
    let stored: OutgoingFrame | undefined;
    for (let waitMs = ANSWER_MS.first; ; ) {
      const wanted = this.started ? 1 : topic.subscribers;
      const places = await stream.consumers();
      this.isShared = places.some(isGroup);
      // Its consumers have outlived the frames of the last round, so the stream has kept those.
      if (stored && places.length > 0) this.release(this.latest.indexOf(stored) + 1);
      stored = this.latest.at(-1);
      // At first only a subscriber that is running counts, and of another program's that is not known.
      const kept = places.filter(({ name }) => this.started || !name.startsWith(PREFIX));
      const lacking = wanted - kept.length;
      const askedMs = performance.now();
      const greet = (): Promise<number> =>
        countAnswers(session.connection, link.subject, topic.greeting, { wanted: lacking, waitMs });
      const hasPeer = lacking <= 0 || (await greet()) >= lacking;
      if (performance.now() - askedMs > waitMs - 5) waitMs = Math.min(2 * waitMs, ANSWER_MS.max);
      // A place that has fallen vacant since may be that of the very subscriber which answered.
      if (hasPeer && !this.started) await stream.removeVacancies(places.filter(isVacant));
      session.signal.throwIfAborted();
      this.hasPeer = hasPeer;
      this.started ||= hasPeer;
      if (!hasPeer) events.unlinked(wanted === 1 ? 'a subscriber' : `${wanted} subscribers`, false);
      else if (!writer.isStuck) events.linked();
      this.wake();
      if (hasPeer && this.isShared) await this.countMembers(session, stream);
      await session.pause(hasPeer ? POLL_MS.linked : POLL_MS.unlinked);
    }
  }

  /** Each member of a group works on a frame of its own, which stays in the stream meanwhile. */
  private async countMembers({ connection }: Session, stream: Stream): Promise<void> {
    const everyone = { wanted: Number.MAX_SAFE_INTEGER, waitMs: ANSWER_MS.first };
    const count = await countAnswers(connection, this.link.subject, this.topic.greeting, everyone);
    stream.members = Math.max(stream.members, count);
  }

  private async pump(session: Session, writer: Writer): Promise<void> {
    while (!session.signal.aborted) {
      const [next] = this.waiting;
      // If a break hid that the end was stored, its subscribers may have gone, and none come again.
      if (next === undefined || !(this.hasPeer || this.hasSentEnd)) {
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
        continue;
      }
      const { frame } = next;
      // A member of a group spends a round trip on each piece.
      const pieceBytes = this.isShared ? MAX_MESSAGE_BYTES : undefined;
      const pieces = next.pieces ?? cut(frame.bytes, session.connection, pieceBytes);
      if (next.pieces === undefined) await writer.prepare(frame.bytes.length, pieces.length);
      next.pieces = pieces;
      this.hasSentEnd ||= frame.ends;
      await writer.store(pieces, frame.bytes.length);
      session.signal.throwIfAborted();
      if (frame.ends) session.connection.publish(endsOf(this.link.subject), frame.bytes);
      this.waiting.shift();
      if (frame.ends) this.release(this.latest.length);
      else this.keep(frame);
      if (!next.isRepeat) frame.taken();
    }
  }

  private keep(frame: OutgoingFrame): void {
    const { latest } = this;
    latest.push(frame);
    let bytes = latest.reduce((sum, it) => sum + it.bytes.length, 0);
    while (latest.length > LATEST.frames || (latest.length > 1 && bytes > LATEST.bytes)) {
      bytes -= latest[0].bytes.length;
      this.release(1);
    }
  }

  private release(count: number): void {
    for (const frame of this.latest.splice(0, count)) frame.recycle();
  }

  /** A server that is shutting down confirms its last messages and discards them, once its consumers have stopped. */
  private repeatLatest(): void {
    const [next] = this.waiting;
    if (next) next.pieces = undefined;
    this.waiting.unshift(...this.latest.splice(0).map((frame) => ({ frame, isRepeat: true })));
    // The stream may have been lost with the server, and then numbers from 1 again.
    this.unread = new UnreadFrames();
  }
}
