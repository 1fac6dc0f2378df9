import type { Result } from '@hsdk/diagnostics';
import { type FixedCodec, isFixedType, isTensorType, isVarying } from '@hsdk/graph';
import { nsBetween, SplitStamp } from '@hsdk/graph/add-on';
import type { EndpointDriver, TopicImport } from '@hsdk/graph/backend';
import { decodePayload } from '@hsdk/graph/codec';
import { platform } from '#platform';
import type { TensorOutput } from '../../kernel/tensor-output.ts';
import { Receiver } from '../ends/receiver.ts';
import type { Cursor } from '../frames/cursor.ts';
import { ConsumerProgress } from './consumer-progress.ts';
import type { DownstreamProgress } from './downstream-progress.ts';
import { EncodedOutput } from './encoded-output.ts';
import type { DriverParts } from './parts.ts';
import { TensorReader } from './tensor-reader.ts';

/** With this much to acknowledge, the producer may be waiting; less can wait for a timer. */
const ACKNOWLEDGE_NOW_BYTES = 2 ** 18;

/** Runs an `importTopic`: one activation for each sample, so that a full queue holds it as any source. */
export class ImportDriver implements EndpointDriver {
  declare end: Receiver;
  private readonly consumers: ConsumerProgress;
  private readonly codec: FixedCodec | undefined;
  private readonly tensors: TensorReader | undefined;
  private readonly encoded: EncodedOutput | undefined;
  private epoch = SplitStamp.of(0n);
  private scratch: unknown;
  private hasEpoch = false;
  private time = 0;
  private isActivationQueued = false;
  private isAcknowledgingNow = false;
  private isStopped = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly operator: TopicImport,
    private readonly parts: DriverParts,
    /** For a member of a group, whose samples are done only when all that they cause is. */
    private readonly downstream?: DownstreamProgress,
  ) {
    const { type } = operator.spec;
    this.consumers = new ConsumerProgress(parts.graph, parts.node);
    this.codec = isFixedType(type) ? type.codec : undefined;
    if (isTensorType(type))
      this.tensors = new TensorReader(type, parts.node.outputs[0] as TensorOutput);
    this.encoded = EncodedOutput.of(parts.node);
    this.scratch = this.codec?.read(new DataView(new ArrayBuffer(this.codec.bytes)), 0);
  }

  start(): Promise<void> {
    const { uri, type } = this.operator.spec;
    const { graph, endpoint, report, transport } = this.parts;
    const subscriber = `${graph.name}/${endpoint.name}`;
    this.isStopped = false;
    this.end = new Receiver({
      uri,
      type,
      subscriber,
      group: endpoint.group,
      concurrency: this.downstream?.concurrency,
      report,
      blocking: endpoint.policy === 'blocking',
      depthFor: () => this.consumers.depth,
      arrived: () => this.advance(),
    });
    return this.end.open(transport);
  }

  compute(): Result | undefined {
    this.isActivationQueued = false;
    const result = this.end.unread > 0 ? this.emit(this.end.read()) : undefined;
    this.advance();
    return result;
  }

  async stop(): Promise<void> {
    const { downstream, parts } = this;
    if (downstream && parts.draining.aborted && !parts.hasFailed())
      await downstream.settle(this.end.counts.samples);
    this.acknowledge();
    this.tensors?.stop();
    await this.end.close(this.parts.hasFailed());
    this.isStopped = true;
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private emit(cursor: Cursor): Result | undefined {
    const { codec, end, epoch } = this;
    let value: unknown;
    if (codec !== undefined && isVarying(codec)) {
      try {
        value = codec.decode(
          cursor.view,
          end.payloadAt,
          cursor.at,
          this.encoded?.spare ?? this.scratch,
        );
      } catch (error) {
        return void end.reject(error);
      }
    } else if (codec !== undefined && cursor.at - end.payloadAt === codec.bytes) {
      value = codec.readInto(cursor.view, end.payloadAt, this.scratch);
    } else {
      try {
        value = this.decode(cursor.bytes.subarray(end.payloadAt, cursor.at));
      } catch (error) {
        return void end.reject(error);
      }
    }
    this.time = nsBetween(epoch, cursor);
    if (!this.hasEpoch || Math.abs(this.time) > 2 ** 52) this.convert(cursor);
    if (this.encoded)
      return this.encoded.emit(cursor.view, end.payloadAt, cursor.at, value, this.time);
    return this.operator.out.emit(value, this.time);
  }

  /** The clock may take its epoch from this stamp, or refuse one that is too far from it. */
  private convert(cursor: Cursor): void {
    const { clock } = this.parts.node;
    this.time = clock.fromEpochNs(cursor.bigint());
    this.epoch = SplitStamp.of(clock.toEpochNs(0));
    this.hasEpoch = true;
  }

  private decode(payload: Uint8Array): unknown {
    const { tensors, end } = this;
    return tensors ? tensors.read(payload, end) : decodePayload(this.operator.out.type, payload);
  }

  private acknowledge(): void {
    this.tensors?.giveBack();
    const { end, downstream, consumers } = this;
    end.acknowledge(downstream?.unfinished(end.counts.samples) ?? consumers.unfinished());
  }

  /** Asks for the next activation, and schedules the acknowledgement of the frames that have been read. */
  private advance(): void {
    const { end } = this;
    const { arrivals } = this.operator;
    if (end.unread === 0) {
      if (end.ended) arrivals.close();
    } else if (!this.isActivationQueued) {
      this.isActivationQueued = arrivals.push(0, this.time).ok;
    }
    if (end.unacknowledgedBytes >= ACKNOWLEDGE_NOW_BYTES && !this.isAcknowledgingNow) {
      this.isAcknowledgingNow = true;
      queueMicrotask(this.acknowledgeNow);
    }
    if (!this.isAcknowledgingNow) this.acknowledgeSoon();
  }

  private acknowledgeSoon(): void {
    if (this.timer === undefined && !this.isStopped && this.end.hasUnacknowledged)
      this.timer = setTimeout(this.acknowledgeLater, 1);
  }

  private readonly acknowledgeNow = (): void => {
    const { end } = this;
    const { scheduler } = this.parts.node;
    this.acknowledge();
    // The scheduler may have let the event loop have a turn before the consumers finished.
    this.isAcknowledgingNow =
      end.unacknowledgedBytes >= ACKNOWLEDGE_NOW_BYTES && scheduler.running && !scheduler.isResting;
    if (this.isAcknowledgingNow) platform.nextTurn(this.acknowledgeNow);
    else this.acknowledgeSoon();
  };

  // It polls, because a callback would slow the consumer's hot path.
  private readonly acknowledgeLater = (): void => {
    this.acknowledge();
    this.timer = undefined;
    this.acknowledgeSoon();
  };
}
