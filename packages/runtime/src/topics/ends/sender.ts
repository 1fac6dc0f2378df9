import type { PayloadType } from '@hsdk/graph';
import { FrameBuilder } from '../frames/builder.ts';
import { maxFrameBytes } from '../frames/format.ts';
import type { Slab } from '../frames/slabs.ts';
import type { FrameOutlet, OutgoingTail, Transport } from '../transport.ts';
import { type Report, TopicEnd } from './topic-end.ts';

/** A frame that has grown to this size goes at once. */
const BATCH_BYTES = 2 ** 16;
/** The same limit while earlier frames are still waiting to be sent. */
const BACKLOG_BATCH_BYTES = 2 ** 18;
/** A blocking producer is held once both this many bytes and this many frames are under way. */
const WINDOW_BYTES = 2 ** 20;
const WINDOW_FRAMES = 3;
/** Frames of one sample each can be tiny, so those of a shared topic are bounded by count as well. */
const SHARED_WINDOW_FRAMES = 16;

const resolved = Promise.resolve();

/** A tensor that is held for other processes, which read it where it is. */
export interface LentTensor extends Omit<OutgoingTail, 'lent'> {
  /** What an encoded tensor has before its elements. */
  readonly header: Uint8Array;
  release(): void;
}

interface SenderParts {
  readonly uri: string;
  readonly type: PayloadType;
  readonly blocking: boolean;
  readonly subscribers: number | undefined;
  readonly report: Report;
}

/**
 * A topic's producing end. What is written in one turn leaves as one frame when the turn ends, so a
 * lone sample waits for nothing, and a burst costs one system call.
 */
export class Sender extends TopicEnd {
  readonly builder: FrameBuilder;
  private outlet: FrameOutlet | undefined;
  /** The tensors whose frames have not been recycled, and the one whose frame is being made. */
  private readonly tensors = new Set<LentTensor>();
  private sealing: LentTensor | undefined;
  private framesOut = 0;
  private bytesOut = 0;
  private samplesSent = 0;
  private samplesTaken = 0;
  private scheduled = false;
  private closed = false;
  private waiting: { readonly isMet: () => boolean; readonly resolve: () => void }[] = [];

  constructor(private readonly parts: SenderParts) {
    super(parts.uri, parts.report);
    const [high, low] = crypto.getRandomValues(new Uint32Array(2));
    const producer = high.toString(36) + low.toString(36);
    this.builder = new FrameBuilder(producer, parts.type, this.send.bind(this));
  }

  async open(transport: Transport): Promise<void> {
    const { uri, type, blocking, subscribers = 1 } = this.parts;
    const hasTensors = type.kind === 'tensor';
    const greeting = this.builder.greeting();
    const topic = {
      uri,
      blocking,
      subscribers,
      greeting,
      hasTensors,
      maxFrameBytes: maxFrameBytes(type),
    };
    this.outlet = await transport.publish(topic, this).catch((error) => void this.failed(error));
  }

  /** How many tensors it holds. */
  get loans(): number {
    return this.tensors.size;
  }

  /** How many of the samples written have yet to be taken. */
  get unconfirmed(): number {
    return this.counts.samples - this.samplesTaken;
  }

  /** Whether the producer may write another sample. */
  hasRoom(): boolean {
    if (!this.parts.blocking) return true;
    if (this.outlet?.isShared && this.framesOut >= SHARED_WINDOW_FRAMES) return false;
    return this.counts.linked && (this.bytesOut < WINDOW_BYTES || this.framesOut < WINDOW_FRAMES);
  }

  /** Takes a sample that was captured `time` after the builder's epoch. */
  write(value: unknown, time: number): void {
    const { builder } = this;
    builder.append(value, time);
    this.counts.samples++;
    const isFull = builder.bytes >= (this.canSendNow() ? BATCH_BYTES : BACKLOG_BATCH_BYTES);
    if (isFull || this.outlet?.isShared) builder.seal();
    else if (!this.scheduled) this.schedule();
  }

  /** Takes a tensor without copying it, and releases it when every subscriber has. */
  lend(tensor: LentTensor, time: number): void {
    this.builder.seal();
    this.counts.samples++;
    this.tensors.add(tensor);
    this.sealing = tensor;
    this.builder.sealHead(tensor.header, tensor.data.length, time);
  }

  /** Resolves when there is room, or when the waits are cancelled. */
  room(): Promise<void> {
    return this.until(() => this.hasRoom());
  }

  /** Sends what is left, with the end of the stream if `ends`, and resolves when all has been taken. */
  async flush(ends: boolean): Promise<void> {
    if (ends) this.builder.end();
    else this.builder.seal();
    this.outlet?.flush?.();
    await this.until(() => this.framesOut === 0);
    this.stopWatchingLink();
  }

  /** Tells the transport that the run is stopping. What was written should still be delivered. */
  readonly drain = (): void => this.outlet?.drain?.();

  readonly cancelWaits = (): void => {
    this.stopWatchingLink();
    this.checkWaiters();
  };

  async close(): Promise<void> {
    this.builder.seal();
    this.closed = true;
    this.cancelWaits();
    await this.outlet?.close();
    for (const tensor of this.tensors) {
      tensor.retire();
      tensor.release();
    }
    this.tensors.clear();
    const lost = this.unconfirmed;
    if (lost === 0 || !this.parts.blocking) return;
    this.warn(
      'TOPIC_SAMPLES_UNCONFIRMED',
      `stopped before ${lost} of its samples were acknowledged`,
    );
  }

  override linked(): void {
    super.linked();
    this.checkWaiters();
  }

  override failed(error: unknown): void {
    super.failed(error);
    this.checkWaiters();
  }

  override abandoned(awaited: string): void {
    super.abandoned(awaited);
    this.cancelWaits();
  }

  private until(isMet: () => boolean): Promise<void> {
    if (this.isOver || isMet()) return resolved;
    return new Promise((resolve) => this.waiting.push({ isMet, resolve }));
  }

  private checkWaiters(): void {
    if (this.waiting.length === 0) return;
    for (const wait of this.waiting.splice(0)) {
      if (this.isOver || wait.isMet()) wait.resolve();
      else this.waiting.push(wait);
    }
  }

  private schedule(): void {
    this.scheduled = true;
    resolved.then(this.sealIfSendable);
  }

  private readonly sealIfSendable = (): void => {
    this.scheduled = false;
    if (this.canSendNow()) this.builder.seal();
  };

  private canSendNow(): boolean {
    return this.framesOut < (this.outlet?.framesAhead ?? 0);
  }

  private send(bytes: Uint8Array, slab: Slab): void {
    const tensor = this.sealing;
    this.sealing = undefined;
    if (this.closed) return;
    const size = bytes.length + (tensor?.data.length ?? 0);
    const samples = this.builder.sequence - this.samplesSent;
    this.samplesSent += samples;
    this.framesOut++;
    this.bytesOut += size;
    const taken = (): void => {
      this.framesOut--;
      this.bytesOut -= size;
      this.samplesTaken += samples;
      if (this.builder.count > 0 && !this.scheduled) this.schedule();
      this.checkWaiters();
    };
    const tail = tensor && this.tailOf(tensor);
    const recycle = tensor ? (): void => this.recycle(slab, tensor) : slab.release;
    this.outlet?.send({ bytes, tail, ends: samples === 0, taken, recycle });
  }

  private tailOf({ data, block, key, retire }: LentTensor): OutgoingTail {
    let isCounted = false;
    const lent = (): void => {
      if (!isCounted) this.counts.shared++;
      isCounted = true;
    };
    return { data, block, key, lent, retire };
  }

  private recycle(slab: Slab, tensor: LentTensor): void {
    slab.release();
    if (this.tensors.delete(tensor)) tensor.release();
  }
}
