import { setTimeout as sleep } from 'node:timers/promises';
import { describeValue, logDiagnostics } from '@hsdk/diagnostics';
import {
  type ExecutionContext,
  Input,
  Operator,
  type OperatorClass,
  type Outcome,
} from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import type { RosPayload } from '@hsdk/rosmsg';
import { checkRosPayload, isHeader } from '@hsdk/rosmsg/backend';
import { check, type Warn, warnOnce } from '../dds/faults.ts';
import { dds } from '../dds/library.ts';
import { tokens } from '../tokens.ts';
import {
  type Address,
  addressOf,
  type RosTopicOptions,
  topicOptionNames,
} from '../topics/options.ts';
import { type Publication, publish } from '../topics/publication.ts';
import { ABSENCE_MS } from '../topics/subscription.ts';

/** Options of a `rosPublisher`. */
export interface RosPublisherOptions extends RosTopicOptions {
  /** The header's `frame_id`, for samples that have none. */
  readonly frameId?: string;
  /** How many subscribers the first sample waits for; none unless given. */
  readonly waitForSubscribers?: number;
}

const POLL_MS = 10;
const NS_PER_SECOND = 1_000_000_000n;

/** Publishes what comes to `in` on a ROS topic. */
export class RosPublisher<P extends RosPayload = RosPayload> extends Operator {
  /** So no replay runs it. */
  static readonly drivesDevice = true;
  /** The messages to publish. */
  readonly in: Input<P>;
  private readonly address: Address;
  private readonly hasHeader: boolean;
  private readonly header = { stamp: { sec: 0, nanosec: 0 }, frame_id: '' };
  private awaited: number;
  private warn!: Warn;
  private publication!: Publication;
  /** A large message that another thread is still sending. */
  private sending: Promise<void> | undefined;
  private sent = 0;
  private lost = 0;

  constructor(type: P, options: RosPublisherOptions) {
    super();
    checkOptions('a ROS publisher', options, [
      ...topicOptionNames,
      'frameId',
      'waitForSubscribers',
    ]);
    const { frameId = '', waitForSubscribers = 0 } = options;
    if (typeof frameId !== 'string')
      throw check.error(`frameId is ${describeValue(frameId)}, not a string`);
    if (!Number.isInteger(waitForSubscribers) || waitForSubscribers < 0) {
      throw check.error(
        `waitForSubscribers is ${describeValue(waitForSubscribers)}; give how many, such as 1`,
      );
    }
    this.address = addressOf(options);
    this.header.frame_id = frameId;
    this.awaited = waitForSubscribers;
    this.hasHeader = type.ros.message.definitions.root.some(isHeader);
    this.in = new Input(type);
  }

  override async start(ctx: ExecutionContext): Promise<void> {
    this.warn = warnOnce(ctx.path, (it) => logDiagnostics([it]));
    this.publication = await publish(this.address, this.in.type.ros.message, this.warn);
  }

  compute(ctx: ExecutionContext): Outcome {
    const { data, captureTime } = this.in.selectedSample().unwrap();
    if (this.hasHeader) {
      const epochNs = ctx.clock.toEpochNs(captureTime);
      const nanosec = ((epochNs % NS_PER_SECOND) + NS_PER_SECOND) % NS_PER_SECOND;
      this.header.stamp.sec = Number((epochNs - nanosec) / NS_PER_SECOND);
      this.header.stamp.nanosec = Number(nanosec);
    }
    this.in.type.ros.write(this.publication.writer.begin(), data, this.header);
    return this.awaited > 0 ? this.sendOnceHeard(ctx) : this.send();
  }

  override async stop(): Promise<void> {
    await this.sending;
    await this.publication.close();
  }

  override ownCounts(): Record<'sent' | 'lost', number> {
    return { sent: this.sent, lost: this.lost };
  }

  private send(): Promise<void> | undefined {
    const code = this.publication.writer.send();
    if (typeof code === 'number') return void this.count(code);
    this.sending = code.then((it) => this.count(it));
    return this.sending;
  }

  private count(code: number): void {
    if (code >= 0) this.sent++;
    else {
      this.lost++;
      this.warn(
        tokens.ROS_MESSAGES_LOST,
        `a message could not be sent on ${this.address.topic}: ${dds().dds_strretcode(code)}`,
      );
    }
  }

  private async sendOnceHeard(ctx: ExecutionContext): Promise<void> {
    const { writer } = this.publication;
    const startMs = performance.now();
    while (writer.readerCount < this.awaited && !ctx.stopping) {
      await sleep(POLL_MS);
      if (performance.now() - startMs < ABSENCE_MS) continue;
      this.warn(
        tokens.ROS_PEER_ABSENT,
        `${this.address.topic} still waits for its subscribers (waitForSubscribers: ${this.awaited})`,
      );
    }
    this.awaited = 0;
    if (!ctx.signal.aborted) await this.send();
  }
}

/** The class of a sink that publishes what comes to `in` on a ROS topic. */
export function rosPublisher<P extends RosPayload>(
  type: P,
): OperatorClass<RosPublisher<P>, [options: RosPublisherOptions]> {
  checkRosPayload(type, 'rosPublisher()');
  return class Publisher extends RosPublisher<P> {
    constructor(options: RosPublisherOptions) {
      super(type, options);
    }
  };
}
