import type { ExportedTopic, FrameOutlet, LinkEvents, OutgoingFrame } from '@hsdk/runtime/topics';
import { claimTopic } from '../connection/claims.ts';
import { endsOf } from '../connection/presence.ts';
import type { LinkOwner, ServerLink } from '../connection/server-link.ts';
import type { Session } from '../connection/session.ts';
import { cut, type Piece } from '../pieces.ts';

/** What may wait for a link that is slow or down. The newest frame does in any case. */
const WAITING = { bytes: 2 ** 24, ms: 700 };
/** The server is asked to confirm what was sent after this much, or a quarter of the window. */
const CONFIRM_BYTES = 2 ** 18;
/** What a message takes on the link, beside its subject and its data. */
const MESSAGE_BYTES = 12;

/** A `dropOldest` producer: plain publishes, of which it drops the oldest that cannot go. */
export class CoreOutlet implements FrameOutlet, LinkOwner {
  readonly framesAhead = 1;
  private readonly waiting: { readonly frame: OutgoingFrame; readonly sinceMs: number }[] = [];
  private waitingBytes = 0;
  /** The frame that is leaving, with its pieces that have yet to. */
  private current: { readonly frame: OutgoingFrame; readonly pieces: Piece[] } | undefined;
  private end: OutgoingFrame | undefined;
  /** What has been published since the server was last asked to confirm. */
  private recent = { bytes: 0, frames: [] as OutgoingFrame[] };
  private session: Session | undefined;

  constructor(
    private readonly link: ServerLink,
    _topic: ExportedTopic,
    private readonly events: LinkEvents,
  ) {}

  async begin(session: Session): Promise<void> {
    await claimTopic(session, this.link.subject, 'short');
    this.session = session;
    this.current = undefined;
    this.recent = { bytes: 0, frames: [] };
    this.events.linked();
    this.pump();
  }

  send(frame: OutgoingFrame): void {
    if (frame.ends) {
      this.sendEnd(frame);
      return;
    }
    frame.taken();
    this.waiting.push({ frame, sinceMs: performance.now() });
    this.waitingBytes += frame.bytes.length;
    this.pump();
  }

  close(): Promise<void> {
    return this.link.close(async () => this.pump(true));
  }

  /** The end holds the producer until the server has it, unless the link is down or goes down. */
  private sendEnd(frame: OutgoingFrame): void {
    const { session } = this;
    let isTaken = false;
    const taken = (): void => {
      if (!isTaken) frame.taken();
      isTaken = true;
    };
    this.end = { ...frame, taken };
    if (session === undefined) taken();
    void session?.ended.then(() => {
      if (!isTaken) this.events.abandoned(this.link.name);
      taken();
    });
    this.pump();
  }

  private pump(all = false): void {
    this.dropOld();
    const { session, link } = this;
    if (session === undefined || session.signal.aborted) return;
    const { connection, window } = session;
    while ((this.current || this.waiting.length > 0) && (all || window.room > 0)) {
      if (this.current === undefined) {
        const frame = this.next();
        this.current = { frame, pieces: cut(frame.bytes, connection) };
      }
      const { frame, pieces } = this.current;
      const { data, headers } = pieces.shift() as Piece;
      connection.publish(link.subject, data, { headers });
      this.recent.bytes += MESSAGE_BYTES + link.subject.length + data.length;
      if (pieces.length === 0) {
        this.recent.frames.push(frame);
        this.current = undefined;
      }
      if (this.recent.bytes >= Math.min(CONFIRM_BYTES, window.size / 4))
        session.spawn(this.confirm(session));
    }
    const { end } = this;
    if (end === undefined || this.current || this.waiting.length > 0) return;
    this.end = undefined;
    connection.publish(link.subject, end.bytes);
    connection.publish(endsOf(link.subject), end.bytes);
    session.spawn(session.ping().then(end.taken));
  }

  private async confirm(session: Session): Promise<void> {
    const { bytes, frames } = this.recent;
    this.recent = { bytes: 0, frames: [] };
    const arrived = session.window.send(bytes);
    await session.connection.flush();
    arrived();
    for (const frame of frames) frame.recycle();
    this.pump();
  }

  private dropOld(): void {
    const { waiting } = this;
    while (waiting.length > 1) {
      const isOld = performance.now() - waiting[0].sinceMs > WAITING.ms;
      if (!isOld && this.waitingBytes <= WAITING.bytes) return;
      this.next().recycle();
    }
  }

  private next(): OutgoingFrame {
    const { frame } = this.waiting[0];
    this.waiting.shift();
    this.waitingBytes -= frame.bytes.length;
    return frame;
  }
}
