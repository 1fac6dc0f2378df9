import { logDiagnostics, RuntimeError } from '@hsdk/diagnostics';
import {
  Contract,
  type ExecutionContext,
  Inbox,
  Operator,
  type OperatorClass,
  type Outcome,
  Output,
  onNotified,
  type Rate,
} from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import type { RosPayload } from '@hsdk/rosmsg';
import { checkRosPayload, headerFinderOf, type MessageBytes, Stamp } from '@hsdk/rosmsg/backend';
import { check, type Warn, warnOnce } from '../dds/faults.ts';
import { Participant } from '../node/participant.ts';
import { tokens } from '../tokens.ts';
import { readEitherOrder } from '../topics/byte-order.ts';
import {
  type Address,
  addressOf,
  type RosTopicOptions,
  topicOptionNames,
} from '../topics/options.ts';
import { Subscription } from '../topics/subscription.ts';
import { CaptureTimes } from './capture-time.ts';

/** Options of a `rosSubscriber`. */
export interface RosSubscriberOptions extends RosTopicOptions {
  /** The topic's rate, from which the compiler sizes the queues downstream. */
  readonly rate?: Rate;
  /** Capture times: the `'header'` stamp where there is one (the default), or always the `'arrival'`. */
  readonly time?: 'header' | 'arrival';
}

/** Emits the messages of a ROS topic, until the run is stopped. */
export class RosSubscriber<P extends RosPayload = RosPayload> extends Operator {
  /** The topic's messages. */
  readonly out: Output<P>;
  /** Holds a token while a message has been taken and not yet emitted. The queue is in DDS. */
  private readonly messages = new Inbox<undefined>({ capacity: 2 });
  private readonly address: Address;
  private readonly usesStamps: boolean;
  private readonly stamp = new Stamp();
  private isStamped = false;
  private read!: (message: MessageBytes) => unknown;
  private warn!: Warn;
  private participant!: Participant;
  private times!: CaptureTimes;
  private subscription: Subscription | undefined;
  private isBusy = false;
  private received = 0;
  private malformed = 0;
  private hasOverflowed = false;
  /** What the subscriptions before a restart had counted. */
  private earlier = { overflow: 0, mismatched: 0 };

  constructor(type: P, options: RosSubscriberOptions) {
    super();
    checkOptions('a ROS subscriber', options, [...topicOptionNames, 'rate', 'time']);
    check.optionalChoice('time', options.time, ['header', 'arrival']);
    this.address = addressOf(options);
    this.usesStamps = options.time !== 'arrival';
    this.out = new Output(type, { rate: options.rate });
  }

  override contract(): Contract {
    return new Contract().trigger(onNotified(this.messages));
  }

  override async start(ctx: ExecutionContext): Promise<void> {
    const { message: type, reader } = this.out.type.ros;
    const convert = reader(this.out, true);
    const findHeader = this.usesStamps ? headerFinderOf(type.definitions) : undefined;
    this.read = (message) => {
      this.isStamped = this.stamp.read(message, findHeader);
      return convert(message);
    };
    this.warn = warnOnce(ctx.path, (it) => logDiagnostics([it]));
    this.participant = await Participant.join(this.address.domain);
    this.times = new CaptureTimes(ctx.clock, this.participant, this.warn);
    this.isBusy = false;
    try {
      this.subscription = new Subscription(this.participant, this.address, type, {
        onData: () => this.takeNext(),
        onError: (error) => this.messages.fail(error),
        warn: this.warn,
      });
    } catch (error) {
      await this.participant.leave();
      throw error;
    }
  }

  compute(): Outcome {
    const value = this.decode();
    const time = value !== undefined && this.isStamped ? this.times.of(this.stamp) : undefined;
    const emitted = value === undefined ? undefined : this.out.emit(value, time);
    this.isBusy = false;
    this.takeNext();
    return emitted;
  }

  override async stop(): Promise<void> {
    const { subscription, address } = this;
    const { overflow, malformed, mismatched } = this.ownCounts();
    this.earlier = { overflow, mismatched };
    this.subscription = undefined;
    if (overflow > 0)
      this.warn(
        tokens.ROS_MESSAGES_LOST,
        `messages of ${address.topic} dropped from a full queue: ${overflow}`,
      );
    if (malformed > 1)
      this.warn(
        tokens.ROS_MESSAGE_MALFORMED,
        `messages of ${address.topic} skipped as malformed: ${malformed}`,
      );
    await subscription?.close();
    await this.participant.leave();
  }

  override ownCounts(): Record<
    'received' | 'overflow' | 'malformed' | 'mismatched' | 'lost',
    number
  > {
    const { received, malformed, earlier, subscription } = this;
    const overflow = earlier.overflow + (subscription?.overflow ?? 0);
    const mismatched = earlier.mismatched + (subscription?.mismatched ?? 0);
    return { received, overflow, malformed, mismatched, lost: overflow + malformed + mismatched };
  }

  private takeNext(): void {
    const { subscription } = this;
    if (this.isBusy || subscription === undefined) return;
    if (subscription.next()) {
      this.isBusy = true;
      this.messages.push(undefined);
    }
    if (!this.hasOverflowed && subscription.overflow > 0) {
      this.hasOverflowed = true;
      const { topic, qos } = this.address;
      this.warn(
        tokens.ROS_MESSAGES_LOST,
        `${topic} comes faster than it is taken, so the oldest of ${qos.depth} queued messages are dropped; raise qos.depth`,
      );
    }
  }

  /** Undefined for a malformed message. Only the first is reported in full, since a whole topic may be like it. */
  private decode(): unknown {
    this.received++;
    try {
      return this.subscription && readEitherOrder(this.subscription.message, this.read);
    } catch (error) {
      // The output's own failure, such as a pool with no slot.
      if (error instanceof RuntimeError) throw error;
      if (this.malformed++ > 0) return undefined;
      const why = (error as Error).message;
      this.warn(
        tokens.ROS_MESSAGE_MALFORMED,
        `a message of ${this.address.topic} is skipped, since ${why}`,
      );
      return undefined;
    }
  }
}

/** The class of a source that emits a ROS topic's messages on `out`. */
export function rosSubscriber<P extends RosPayload>(
  type: P,
): OperatorClass<RosSubscriber<P>, [options: RosSubscriberOptions]> {
  checkRosPayload(type, 'rosSubscriber()');
  return class Subscriber extends RosSubscriber<P> {
    constructor(options: RosSubscriberOptions) {
      super(type, options);
    }
  };
}
