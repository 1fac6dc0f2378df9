import type { PayloadType } from '@hsdk/graph';
import { identitiesFit, typeOfIdentity } from '@hsdk/graph/backend';
import type { Cursor } from '../frames/cursor.ts';
import { maxFrameBytes } from '../frames/format.ts';
import { FrameParser, type Origin, type ParsedFrame } from '../frames/parser.ts';
import type { FrameInlet, IncomingFrame, InletEvents, Transport } from '../transport.ts';
import { Continuity } from './continuity.ts';
import { type Report, TopicEnd } from './topic-end.ts';
import { Vigil } from './vigil.ts';

/** How long a subscriber that has read the rest of an old stream waits for a new producer. */
const SUCCESSOR_MS = 3000;

/** What a receiver is made from. */
export interface ReceiverParts {
  readonly uri: string;
  /** Undefined to take whatever type comes first. */
  readonly type: PayloadType | undefined;
  readonly subscriber: string | undefined;
  readonly blocking: boolean;
  readonly viewer?: boolean;
  readonly report: Report;
  /** How many of the newest unread samples it keeps, unless it is blocking. */
  depthFor(type: PayloadType): number;
  /** Hears that a frame has come. */
  arrived(): void;
}

/** A frame that has not been acknowledged. */
interface Held {
  readonly incoming: IncomingFrame;
  readonly parsed: ParsedFrame | undefined;
  /** How many samples had been read when the last of its own was. */
  through: number;
  next: Held | undefined;
}

/** A topic's subscribing end: checks frames as they come, and reads their samples in place. */
export class Receiver extends TopicEnd implements InletEvents {
  type: PayloadType | undefined;
  unread = 0;
  /** Whether the end of the stream has come. Samples may be unread before it. */
  ended = false;
  /** The size of the frames that have been read, and not acknowledged. */
  spentBytes = 0;
  /** Of the sample last read: its payload runs from here to its cursor. */
  payloadAt = 0;
  sequence = 0;
  private readonly parser = new FrameParser();
  private readonly vigil = new Vigil();
  private readonly continuity: Continuity;
  private keep = Number.POSITIVE_INFINITY;
  /** One list, in order of arrival: the frames that have been read, then from `current` the rest. */
  private oldest: Held | undefined;
  private current: Held | undefined;
  private newest: Held | undefined;
  private accepted: Origin | undefined;
  /** The producer whose greeting came last. */
  private liveProducer: string | undefined;
  private oldEndTimer: ReturnType<typeof setTimeout> | undefined;
  private closed = false;
  private inlet: FrameInlet | undefined;

  constructor(private readonly parts: ReceiverParts) {
    super(parts.uri, parts.report);
    this.type = parts.type;
    this.continuity = new Continuity(this.counts, parts.blocking, this.warn.bind(this));
  }

  get owesAcknowledgement(): boolean {
    return this.oldest !== this.current;
  }

  async open(transport: Transport): Promise<void> {
    const { uri, subscriber, type, blocking, viewer = false } = this.parts;
    const topic = { uri, subscriber, blocking, viewer, maxFrameBytes: maxFrameBytes(type) };
    this.inlet = await transport.subscribe(topic, this).catch((error) => void this.failed(error));
  }

  greeted(greeting: Uint8Array): boolean {
    if (this.ended) return this.isEcho(greeting);
    const parsed = this.closed ? undefined : this.parse(greeting);
    if (parsed === undefined || !this.accept(parsed.origin)) return false;
    this.liveProducer = parsed.origin.producer;
    clearTimeout(this.oldEndTimer);
    return true;
  }

  received(incoming: IncomingFrame): void {
    if (this.over) {
      if (this.ended && this.isEcho(incoming.bytes)) this.hold(incoming, undefined);
      return;
    }
    const { bytes, problem, redelivered, isBacklog } = incoming;
    const parsed = problem === undefined ? this.parse(bytes) : this.refused('a frame', problem);
    if (parsed?.ends && isBacklog) {
      this.passOldEnd(parsed.origin.producer);
    } else if (parsed !== undefined) {
      if (!this.accept(parsed.origin)) {
        if (!this.hasFailed) this.hold(incoming, undefined);
        return;
      }
      clearTimeout(this.oldEndTimer);
      skip(parsed, this.continuity.follow(parsed));
      this.unread += parsed.left;
      // After a break, what comes again was sent to this very run, which knows what it has had.
      if (redelivered && parsed.left > 0 && this.counts.breaks === 0) this.noteRedelivery(parsed);
      if (parsed.ends) this.endStream();
    }
    this.hold(incoming, parsed);
  }

  /** Reads the next sample, of which there must be one. Its cursor has its stamp, and ends its payload. */
  read(): Cursor {
    const parsed = this.current?.parsed as ParsedFrame;
    const { cursor } = parsed;
    cursor.integer();
    this.payloadAt = cursor.binary();
    this.sequence = parsed.sequence++;
    this.unread--;
    this.counts.samples++;
    if (--parsed.left === 0) this.trim();
    return cursor;
  }

  /** Takes back the sample last read, since it would not decode. */
  reject(error: unknown): void {
    this.counts.samples--;
    this.refused(`sample ${this.sequence}`, (error as Error).message);
  }

  /** Acknowledges the frames whose samples are all before the last `unfinished` that were read. */
  acknowledge(unfinished: number): void {
    const finished = this.counts.samples - unfinished;
    for (let held = this.oldest; held && held !== this.current; held = this.oldest) {
      if (unfinished > 0 && held.through > finished) return;
      this.oldest = held.next;
      if (held === this.newest) this.newest = undefined;
      this.spentBytes -= held.incoming.bytes.length;
      held.incoming.done();
    }
  }

  async close(failing: boolean): Promise<void> {
    this.retire();
    this.closed = true;
    clearTimeout(this.oldEndTimer);
    const isDone = this.ended && this.oldest === undefined;
    const departure = failing || this.hasFailed ? 'failed' : 'stopped';
    await this.inlet?.close(isDone ? 'ended' : departure);
  }

  private endStream(): void {
    this.ended = true;
    this.retire();
  }

  /**
   * The end of a stream that was over before this subscriber came. It counts only if the subscriber
   * has had samples of that stream, and no new producer comes.
   */
  private passOldEnd(producer: string): void {
    if (!this.continuity.knows(producer)) return;
    this.continuity.noteEnd();
    if ((this.liveProducer ?? producer) !== producer) return;
    clearTimeout(this.oldEndTimer);
    this.oldEndTimer = setTimeout(() => {
      this.endStream();
      this.parts.arrived();
    }, SUCCESSOR_MS);
  }

  private hold(incoming: IncomingFrame, parsed: ParsedFrame | undefined): void {
    const held = { incoming, parsed, through: 0, next: undefined };
    if (this.newest) this.newest.next = held;
    this.newest = held;
    this.oldest ??= held;
    this.current ??= held;
    this.trim();
    this.vigil.heard();
    this.parts.arrived();
  }

  /** After a break, the frames of a stream that has ended come again, and want acknowledging again. */
  private isEcho(bytes: Uint8Array): boolean {
    if (this.closed) return false;
    try {
      return this.continuity.knows(this.parser.parse(bytes).origin.producer);
    } catch {
      return true;
    }
  }

  /** Gives up the samples beyond those to be kept, and moves past the frames with none left. */
  private trim(): void {
    for (let held = this.current; held; held = held.next) {
      const excess = Math.min(held.parsed?.left ?? 0, this.unread - this.keep);
      if (held.parsed && excess > 0) {
        skip(held.parsed, excess);
        this.unread -= excess;
        this.counts.overflow += excess;
      }
      if (held.parsed?.left) return;
      held.through = this.counts.samples;
      this.spentBytes += held.incoming.bytes.length;
      this.current = held.next;
    }
  }

  private parse(bytes: Uint8Array): ParsedFrame | undefined {
    try {
      return this.parser.parse(bytes);
    } catch (error) {
      return this.refused('a frame', (error as Error).message);
    }
  }

  private accept(origin: Origin): boolean {
    if (origin === this.accepted) return true;
    try {
      this.type ??= typeOfIdentity(origin.identity);
    } catch (error) {
      this.refused('a frame', (error as Error).message);
      return false;
    }
    if (!this.parts.blocking) this.keep = this.parts.depthFor(this.type);
    const [provided, required] = [origin.identity, this.type.identity];
    if (identitiesFit(provided, required)) this.accepted = origin;
    else
      this.fail('ENDPOINT_TYPE_MISMATCH', {
        required,
        provided,
        detail: { message: `${this.uri} is exported as another type than is imported here.` },
      });
    return this.accepted === origin;
  }

  private noteRedelivery({ sequence, left }: ParsedFrame): void {
    this.counts.redelivered += left;
    this.warn('TOPIC_SAMPLES_REDELIVERED', `begins again at sample ${sequence}`);
  }
}

function skip(parsed: ParsedFrame, count: number): void {
  parsed.left -= count;
  parsed.sequence += count;
  for (let index = 0; index < count; index++) {
    parsed.cursor.integer();
    parsed.cursor.binary();
  }
}
