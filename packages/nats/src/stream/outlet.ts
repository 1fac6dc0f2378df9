import type { ExportedTopic, FrameOutlet, LinkEvents, OutgoingFrame } from '@hsdk/runtime/topics';
import { type ApiError, JetStreamApiError } from '@nats-io/jetstream';
import { type Caller, type Line, pause, type Session, TIMEOUT_MS } from '../connection/line.ts';
import { countAnswers } from '../connection/presence.ts';
import { cut, type Piece } from '../pieces.ts';
import { isVacant, PREFIX, Stream } from './stream.ts';

const LOOK_MS = { linked: 500, unlinked: 25 };
const LONGEST_BACKOFF_MS = 128;
const STREAM_FULL = 10077;

/**
 * A blocking producer. It has one message under way at a time, because a full stream may refuse one
 * and take the next; what gathers meanwhile leaves as a larger frame.
 */
export class StreamOutlet implements FrameOutlet, Caller {
  readonly framesAhead = 1;
  private readonly waiting: OutgoingFrame[] = [];
  private started = false;
  private hasPeer = false;
  private isStuck = false;
  /** The number of the stream's last message, before the end was first sent. */
  private beforeEnd: number | undefined;
  private wake = (): void => {};

  constructor(
    private readonly line: Line,
    private readonly topic: ExportedTopic,
    private readonly events: LinkEvents,
  ) {}

  async begin(session: Session): Promise<void> {
    this.hasPeer = false;
    this.isStuck = false;
    const stream = await Stream.open(session.connection, this.line.subject);
    session.signal.addEventListener('abort', () => this.wake());
    session.sustain(this.watchPeers(session, stream));
    session.sustain(this.pump(session, stream));
  }

  send(frame: OutgoingFrame): void {
    this.waiting.push(frame);
    this.wake();
  }

  close(): Promise<void> {
    return this.line.close();
  }

  /** A stream with no consumer throws its messages away, so nothing is sent while there is nobody. */
  private async watchPeers({ connection, signal }: Session, stream: Stream): Promise<void> {
    const { topic, events, line } = this;
    while (!signal.aborted) {
      const wanted = this.started ? 1 : topic.subscribers;
      const places = await stream.consumers();
      // At first only a subscriber that is running counts, and of another program's that is not known.
      const kept = places.filter(({ name }) => this.started || !name.startsWith(PREFIX));
      const lacking = wanted - kept.length;
      const hasPeer =
        lacking <= 0 ||
        (await countAnswers(connection, line.subject, topic.greeting, lacking)) >= lacking;
      // A place that has fallen vacant since may be that of the very subscriber which answered.
      if (hasPeer && !this.started) await stream.removeVacancies(places.filter(isVacant));
      this.hasPeer = hasPeer;
      this.started ||= hasPeer;
      if (!hasPeer) events.unlinked(wanted === 1 ? 'a subscriber' : `${wanted} subscribers`, false);
      else if (!this.isStuck) events.linked();
      this.wake();
      await pause(hasPeer ? LOOK_MS.linked : LOOK_MS.unlinked, signal);
    }
  }

  private async pump(session: Session, stream: Stream): Promise<void> {
    while (!session.signal.aborted) {
      const [frame] = this.waiting;
      const woken = new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      if (frame === undefined || !(await this.deliver(frame, session, stream))) {
        await woken;
        continue;
      }
      this.waiting.shift();
      frame.recycle();
      frame.taken();
    }
  }

  /** False if there is nobody to store it for. */
  private async deliver(frame: OutgoingFrame, session: Session, stream: Stream): Promise<boolean> {
    const pieces = cut(frame.bytes, session.connection);
    if (frame.ends) {
      // If a break hid that the end was stored, its subscribers may have gone, and none come again.
      const last = await stream.lastSequence();
      this.beforeEnd ??= last;
      if (last >= this.beforeEnd + pieces.length) return true;
    }
    if (!this.hasPeer) return false;
    await stream.fit(frame.bytes.length, pieces.length);
    for (const piece of pieces) await this.store(piece, session, stream);
    return true;
  }

  private async store(
    { data, headers }: Piece,
    { connection, signal }: Session,
    stream: Stream,
  ): Promise<void> {
    for (let backoffMs = 1; ; backoffMs = Math.min(2 * backoffMs, LONGEST_BACKOFF_MS)) {
      const reply = await connection.request(this.line.subject, data, {
        headers,
        timeout: TIMEOUT_MS,
      });
      const { error } = reply.json<{ error?: ApiError }>();
      if (error === undefined) break;
      if (error.err_code !== STREAM_FULL) throw new JetStreamApiError(error);
      if (backoffMs === LONGEST_BACKOFF_MS && !this.isStuck) await this.explainHold(stream);
      await pause(backoffMs, signal);
    }
    if (this.isStuck) this.events.linked();
    this.isStuck = false;
  }

  private async explainHold(stream: Stream): Promise<void> {
    const behind = (await stream.consumers()).filter(
      (it) => it.num_pending + it.num_ack_pending > 0,
    );
    this.isStuck = true;
    this.events.unlinked(
      `room in stream ${stream.name}, which is full for ${behind.map(({ name }) => name).join(', ')}`,
      false,
    );
  }
}
