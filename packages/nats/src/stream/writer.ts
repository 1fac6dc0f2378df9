import type { LinkEvents } from '@hsdk/runtime/topics';
import { type ApiError, JetStreamApiError } from '@nats-io/jetstream';
import type { Session } from '../connection/session.ts';
import type { Piece } from '../pieces.ts';
import type { Stream } from './stream.ts';
import type { UnreadFrames } from './unread-frames.ts';

const LONGEST_BACKOFF_MS = 128;
const STREAM_FULL = 10077;

/** Stores frames in a stream over one connection, and waits while there is no room for them. */
export class Writer {
  /** Whether it has said that it waits for room. */
  isStuck = false;
  private backoffMs = 1;

  constructor(
    private readonly session: Session,
    private readonly stream: Stream,
    private readonly unread: UnreadFrames,
    private readonly events: LinkEvents,
  ) {}

  /** Makes or waits for room for a frame. */
  async prepare(bytes: number, messages: number): Promise<void> {
    const { stream, unread } = this;
    await stream.fit(bytes, messages);
    while (!unread.admits(stream, bytes, messages)) {
      await unread.update(stream);
      if (!unread.admits(stream, bytes, messages)) await this.backOff();
    }
  }

  /**
   * Stores a frame's pieces, and takes each from the list when it has been. Subscribers pass over any
   * that the stream takes after refusing an earlier one. From then on they go singly, so those are few.
   */
  async store(pieces: Piece[], bytes: number): Promise<void> {
    const { session, stream } = this;
    const messages = pieces.length;
    let replies: Promise<number | undefined>[] = [];
    let seq = 0;
    for (let isSingly = false; pieces.length > 0; ) {
      const limit = isSingly ? 1 : pieces.length;
      while (replies.length < limit && (replies.length === 0 || session.window.room > 0))
        replies.push(this.offer(pieces[replies.length]));
      const stored = await replies.shift();
      if (stored === undefined) {
        await Promise.all(replies);
        replies = [];
        isSingly = true;
        await this.backOff();
      } else {
        pieces.shift();
        seq = stored;
        this.backoffMs = 1;
      }
    }
    if (!stream.isOurs || stream.hasReplicas) this.unread.add(seq, bytes, messages);
    if (this.isStuck) this.events.linked();
    this.isStuck = false;
  }

  /** Gives the message's number, unless the stream is full or the session has ended. */
  private async offer({ data, headers }: Piece): Promise<number | undefined> {
    const { session, stream } = this;
    const arrived = session.window.send(data.length);
    try {
      // The session sets the time limit.
      const reply = await session.connection.request(stream.subject, data, { headers, timeout: 0 });
      const { error, seq } = reply.json<{ error?: ApiError; seq: number }>();
      if (error === undefined) return seq;
      if (error.err_code !== STREAM_FULL) throw new JetStreamApiError(error);
    } catch (error) {
      session.end(error);
    } finally {
      arrived();
    }
    return undefined;
  }

  private async backOff(): Promise<void> {
    await this.session.pause(this.backoffMs);
    if (this.backoffMs === LONGEST_BACKOFF_MS && !this.isStuck) await this.explainHold();
    this.backoffMs = Math.min(2 * this.backoffMs, LONGEST_BACKOFF_MS);
  }

  private async explainHold(): Promise<void> {
    const { stream } = this;
    const behind = (await stream.consumers()).filter(
      (it) => it.num_pending + it.num_ack_pending > 0,
    );
    const names = behind.map(({ name }) => name).join(', ');
    this.isStuck = true;
    this.events.unlinked(
      `room in stream ${stream.name}, which is full${names && ` for ${names}`}`,
      false,
    );
  }
}
