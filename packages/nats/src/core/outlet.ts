import type { ExportedTopic, FrameOutlet, LinkEvents, OutgoingFrame } from '@hsdk/runtime/topics';
import type { Caller, Line, Session } from '../connection/line.ts';
import { cut } from '../pieces.ts';

/** The client would buffer without limit, so no more than this is given to it unconfirmed. */
const WINDOW_BYTES = 2 ** 24;
const CONFIRM_BYTES = 2 ** 18;
/** What may wait for a link that is slow or down; the newest two frames do in any case. */
const WAITING_BYTES = 2 ** 20;

/** A `dropOldest` producer: plain publishes, of which it drops the oldest that cannot go. */
export class CoreOutlet implements FrameOutlet, Caller {
  readonly framesAhead = 1;
  private readonly waiting: OutgoingFrame[] = [];
  private waitingBytes = 0;
  private unconfirmed: OutgoingFrame[] = [];
  private unconfirmedBytes = 0;
  private confirming = false;
  private session: Session | undefined;

  constructor(
    private readonly line: Line,
    _topic: ExportedTopic,
    private readonly events: LinkEvents,
  ) {}

  async begin(session: Session): Promise<void> {
    this.session = session;
    this.unconfirmed = [];
    this.unconfirmedBytes = 0;
    this.confirming = false;
    this.events.linked();
    this.pump(WINDOW_BYTES);
  }

  send(frame: OutgoingFrame): void {
    frame.taken();
    this.waiting.push(frame);
    this.waitingBytes += frame.bytes.length;
    this.pump(WINDOW_BYTES);
    while (this.waitingBytes > WAITING_BYTES && this.waiting.length > 2) this.next().recycle();
  }

  close(): Promise<void> {
    return this.line.close(async () => this.pump(Number.POSITIVE_INFINITY));
  }

  private pump(limit: number): void {
    const { session } = this;
    if (session === undefined || session.connection.isClosed()) return;
    while (this.waiting.length > 0 && this.unconfirmedBytes < limit) {
      const frame = this.next();
      for (const { data, headers } of cut(frame.bytes, session.connection)) {
        session.connection.publish(this.line.subject, data, { headers });
      }
      this.unconfirmed.push(frame);
      this.unconfirmedBytes += frame.bytes.length;
    }
    if (!this.confirming && this.unconfirmedBytes >= CONFIRM_BYTES)
      session.sustain(this.confirm(session));
  }

  private async confirm(session: Session): Promise<void> {
    const frames = this.unconfirmed.splice(0);
    this.confirming = true;
    await session.connection.flush();
    this.confirming = false;
    for (const frame of frames) {
      this.unconfirmedBytes -= frame.bytes.length;
      frame.recycle();
    }
    this.pump(WINDOW_BYTES);
  }

  private next(): OutgoingFrame {
    const frame = this.waiting.shift() as OutgoingFrame;
    this.waitingBytes -= frame.bytes.length;
    return frame;
  }
}
