import type { PayloadType } from '@hsdk/graph';
import { fullIdentityOf, identitiesFit, typeOfIdentity } from '@hsdk/graph/backend';
import type { Cursor } from '../frames/cursor.ts';
import { maxFrameBytes } from '../frames/format.ts';
import { FrameParser, type ParsedFrame, type StreamHeader } from '../frames/parser.ts';
import type {
  FrameInlet,
  IncomingFrame,
  IncomingTail,
  InletEvents,
  Transport,
} from '../transport.ts';
import { BusyPoller } from './busy-poller.ts';
import { SequenceTracker } from './sequence-tracker.ts';
import { type Report, TopicEnd } from './topic-end.ts';

/** How long a subscriber that has read the rest of an old stream waits for a new producer. */
const NEXT_PRODUCER_WAIT_MS = 3000;

interface ReceiverParts {
  readonly uri: string;
  /** Undefined to take whatever type comes first. */
  readonly type: PayloadType | undefined;
  readonly subscriber: string | undefined;
  readonly blocking: boolean;
  readonly viewer?: boolean;
  readonly group?: string | undefined;
  readonly concurrency?: number | undefined;
  readonly report: Report;
  /** How many of the newest unread samples it keeps, unless it is blocking. */
  depthFor(type: PayloadType): number;
  /** Called when a frame has come. */
  arrived(): void;
}

/** A frame that has not been acknowledged. */
interface PendingFrame {
  readonly incoming: IncomingFrame;
  readonly parsed: ParsedFrame | undefined;
  /** How many samples had been read when the last of its own was. */
  through: number;
  next: PendingFrame | undefined;
}

/** A topic's subscribing end: checks frames as they come, and reads their samples in place. */
export class Receiver extends TopicEnd implements InletEvents {
  type: PayloadType | undefined;
  unread = 0;
  /** Whether the end of the stream has come. Samples may be unread before it. */
  ended = false;
  /** The size of the frames that have been read, and not acknowledged. */
  unacknowledgedBytes = 0;
  /** Where the payload of the last sample read begins. It ends at the cursor. */
  payloadAt = 0;
  /** The elements of that sample, if they are not in the cursor's bytes. */
  tail: IncomingTail | undefined;
  sequence = 0;
  private readonly parser = new FrameParser();
  private readonly poller = new BusyPoller();
  private readonly sequences: SequenceTracker;
  private maxUnread = Number.POSITIVE_INFINITY;
  /** A linked list in order of arrival. The frames before `current` have been read. */
  private oldest: PendingFrame | undefined;
  private current: PendingFrame | undefined;
  private newest: PendingFrame | undefined;
  private accepted: StreamHeader | undefined;
  /** The producer whose greeting came last. */
  private liveProducer: string | undefined;
  private oldEndTimer: ReturnType<typeof setTimeout> | undefined;
  private closed = false;
  private inlet: FrameInlet | undefined;

  constructor(private readonly parts: ReceiverParts) {
    super(parts.uri, parts.report);
    this.type = parts.type;
    this.sequences = new SequenceTracker(this.counts, parts.blocking, this.warn.bind(this));
  }

  get hasUnacknowledged(): boolean {
    return this.oldest !== this.current;
  }

  async open(transport: Transport): Promise<void> {
    const { uri, subscriber, type, blocking, viewer = false, group, concurrency } = this.parts;
    const payload = { hasTensors: type?.kind === 'tensor', maxFrameBytes: maxFrameBytes(type) };
    const topic = { uri, subscriber, blocking, viewer, group, concurrency, ...payload };
    this.inlet = await transport.subscribe(topic, this).catch((error) => void this.failed(error));
  }

  greeted(greeting: Uint8Array): boolean {
    if (this.ended) return this.isResent(greeting);
    const parsed = this.closed ? undefined : this.parse(greeting);
    if (parsed === undefined || !this.accept(parsed.header)) return false;
    this.liveProducer = parsed.header.producer;
    clearTimeout(this.oldEndTimer);
    return true;
  }

  received(incoming: IncomingFrame): void {
    if (this.isOver) {
      if (this.ended && this.isResent(incoming.bytes, incoming.tail))
        this.enqueue(incoming, undefined);
      return;
    }
    const { bytes, tail, problem, redelivered, isBacklog } = incoming;
    const parsed =
      problem === undefined ? this.parse(bytes, tail) : this.refused('a frame', problem);
    if (parsed?.ends && isBacklog) {
      this.receiveOldEnd(parsed.header.producer);
    } else if (parsed !== undefined) {
      if (!this.accept(parsed.header)) {
        if (!this.hasFailed) this.enqueue(incoming, undefined);
        return;
      }
      clearTimeout(this.oldEndTimer);
      const isMember = this.parts.group !== undefined;
      if (isMember) this.sequences.trackShared(parsed);
      else skip(parsed, this.sequences.track(parsed));
      this.unread += parsed.left;
      // After a break, what comes again was sent to this very run, which knows what it has had.
      const isFromOtherRun = isMember || this.counts.breaks === 0;
      if (redelivered && parsed.left > 0 && isFromOtherRun) this.noteRedelivery(parsed);
      if (parsed.ends) this.endStream();
    }
    this.enqueue(incoming, parsed);
  }

  producerEndedBy(frame: Uint8Array): string | undefined {
    try {
      const { ends, header } = this.parser.parse(frame);
      return ends ? header.producer : undefined;
    } catch {
      // It is refused when it is received.
      return undefined;
    }
  }

  groupEnded(producer: string, isBacklog: boolean): void {
    if (this.isOver) return;
    if (isBacklog) this.receiveOldEnd(producer);
    else this.endStream();
    this.parts.arrived();
  }

  /** Reads the next sample, of which there must be one. Its cursor has its stamp, and ends its payload. */
  read(): Cursor {
    const parsed = this.current?.parsed as ParsedFrame;
    const { cursor } = parsed;
    cursor.integer();
    this.payloadAt = cursor.binary();
    this.tail = this.current?.incoming.tail;
    this.sequence = parsed.sequence++;
    this.unread--;
    this.counts.samples++;
    if (--parsed.left === 0) this.trim();
    return cursor;
  }

  /** Counts the last sample read as refused, because it did not decode. */
  reject(error: unknown): void {
    this.counts.samples--;
    this.refused(`sample ${this.sequence}`, (error as Error).message);
  }

  /** Acknowledges the frames whose samples are all before the last `unfinished` that were read. */
  acknowledge(unfinished: number): void {
    const finished = this.counts.samples - unfinished;
    for (let frame = this.oldest; frame && frame !== this.current; frame = this.oldest) {
      if (unfinished > 0 && frame.through > finished) return;
      this.oldest = frame.next;
      if (frame === this.newest) this.newest = undefined;
      this.unacknowledgedBytes -= sizeOf(frame.incoming);
      frame.incoming.done();
    }
  }

  async close(failing: boolean): Promise<void> {
    this.stopWatchingLink();
    this.closed = true;
    clearTimeout(this.oldEndTimer);
    const isDone = this.ended && this.oldest === undefined;
    const departure = failing || this.hasFailed ? 'failed' : 'stopped';
    await this.inlet?.close(isDone ? 'ended' : departure);
  }

  private endStream(): void {
    this.ended = true;
    this.stopWatchingLink();
  }

  /**
   * The end of a stream that was over before this subscriber came. It counts only if the subscriber
   * has had samples of that stream, and no new producer comes.
   */
  private receiveOldEnd(producer: string): void {
    if (!this.sequences.knows(producer)) return;
    this.sequences.noteEnd();
    if ((this.liveProducer ?? producer) !== producer) return;
    clearTimeout(this.oldEndTimer);
    this.oldEndTimer = setTimeout(() => {
      this.endStream();
      this.parts.arrived();
    }, NEXT_PRODUCER_WAIT_MS);
  }

  private enqueue(incoming: IncomingFrame, parsed: ParsedFrame | undefined): void {
    const frame = { incoming, parsed, through: 0, next: undefined };
    if (this.newest) this.newest.next = frame;
    this.newest = frame;
    this.oldest ??= frame;
    this.current ??= frame;
    this.trim();
    this.poller.noteFrame();
    this.parts.arrived();
  }

  /** After a break, the frames of a stream that has ended are sent again, and must be acknowledged again. */
  private isResent(bytes: Uint8Array, tail?: IncomingTail): boolean {
    if (this.closed) return false;
    try {
      return this.sequences.knows(this.parser.parse(bytes, tail?.data.length).header.producer);
    } catch {
      return true;
    }
  }

  /** Drops the samples beyond `maxUnread`, and moves past the frames that have none left. */
  private trim(): void {
    for (let frame = this.current; frame; frame = frame.next) {
      const excess = Math.min(frame.parsed?.left ?? 0, this.unread - this.maxUnread);
      if (frame.parsed && excess > 0) {
        skip(frame.parsed, excess);
        this.unread -= excess;
        this.counts.overflow += excess;
      }
      if (frame.parsed?.left) return;
      frame.through = this.counts.samples;
      this.unacknowledgedBytes += sizeOf(frame.incoming);
      this.current = frame.next;
    }
  }

  private parse(bytes: Uint8Array, tail?: IncomingTail): ParsedFrame | undefined {
    try {
      return this.parser.parse(bytes, tail?.data.length);
    } catch (error) {
      return this.refused('a frame', (error as Error).message);
    }
  }

  private accept(header: StreamHeader): boolean {
    if (header === this.accepted) return true;
    try {
      this.type ??= typeOfIdentity(header.identity);
    } catch (error) {
      this.refused('a frame', (error as Error).message);
      return false;
    }
    if (!this.parts.blocking) this.maxUnread = this.parts.depthFor(this.type);
    const [provided, required] = [header.identity, fullIdentityOf(this.type)];
    if (identitiesFit(provided, required)) this.accepted = header;
    else
      this.fail('ENDPOINT_TYPE_MISMATCH', {
        required,
        provided,
        detail: { message: `${this.uri} is exported as another type than is imported here.` },
      });
    return this.accepted === header;
  }

  private noteRedelivery({ sequence, left }: ParsedFrame): void {
    this.counts.redelivered += left;
    const what = this.parts.group === undefined ? 'begins again at' : 'takes over';
    this.warn('TOPIC_SAMPLES_REDELIVERED', `${what} sample ${sequence}`);
  }
}

function sizeOf({ bytes, tail }: IncomingFrame): number {
  return bytes.length + (tail?.data.length ?? 0);
}

function skip(parsed: ParsedFrame, count: number): void {
  parsed.left -= count;
  parsed.sequence += count;
  for (let index = 0; index < count; index++) {
    parsed.cursor.integer();
    parsed.cursor.binary();
  }
}
