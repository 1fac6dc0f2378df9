import { type Diagnostic, logDiagnostics } from '@hsdk/diagnostics';
import { checkOptions } from '@hsdk/graph/add-on';
import { type RosType, rosType } from '@hsdk/rosmsg';
import {
  CdrCursor,
  commonDefinition,
  headerFinderOf,
  type MessageBytes,
  messageDecoder,
  Stamp,
} from '@hsdk/rosmsg/backend';
import type { Endpoint } from '../dds/discovery.ts';
import { check, type Warn, warnOnce } from '../dds/faults.ts';
import { ddsTopicName, rosTypeName } from '../node/names.ts';
import { Participant } from '../node/participant.ts';
import { tokens } from '../tokens.ts';
import { readEitherOrder } from './byte-order.ts';
import { addressOf, type RosTopicOptions, topicOptionNames } from './options.ts';
import { ABSENCE_MS, absenceOf, Subscription } from './subscription.ts';

/** Options of `watchRosTopic`. */
export interface WatchOptions extends RosTopicOptions {
  /** The text of the type's `.msg` file, if it is no common type. */
  readonly definition?: string;
  /** `false` leaves `data` out, and needs no definition. */
  readonly decode?: boolean;
  /** Ends the iteration. */
  readonly signal?: AbortSignal;
  /** Warnings are logged unless this is given. */
  readonly onWarning?: (warning: Diagnostic) => void;
}

/** A message of a watched topic. */
export interface RosSample {
  /** As `sensor_msgs/msg/Imu`. */
  readonly type: string;
  /** How many came before it, with those that were dropped or malformed. */
  readonly sequence: number;
  /** Its header's stamp, or else when it was sent, in nanoseconds since 1970. */
  readonly epochNs: bigint;
  /** Its size as CDR. */
  readonly bytes: number;
  /** The decoded message. */
  readonly data: unknown;
}

/** Lets a loop sleep until it is woken. */
class Waker {
  private resolve: (() => void) | undefined;
  readonly wake = (): void => this.resolve?.();

  wait(): Promise<void> {
    return new Promise((resolve) => {
      this.resolve = resolve;
    });
  }
}

async function firstPublisher(
  participant: Participant,
  topic: string,
  waker: Waker,
  warn: Warn,
  signal?: AbortSignal,
): Promise<Endpoint | undefined> {
  const { publications } = participant;
  const timer = setTimeout(
    () => warn(tokens.ROS_PEER_ABSENT, absenceOf(participant, topic)),
    ABSENCE_MS,
  );
  const unwatch = publications.watch(waker.wake);
  const find = (): Endpoint | undefined =>
    publications.endpoints().find((it) => it.topic === ddsTopicName(topic));
  while (!signal?.aborted && find() === undefined) await waker.wait();
  clearTimeout(timer);
  unwatch();
  return find();
}

function typeFor(name: string, { topic, definition, decode }: WatchOptions): RosType | undefined {
  const text = definition ?? commonDefinition(name);
  if (text !== undefined) return rosType(name, text);
  if (decode === false) return undefined;
  throw check.error(
    `${topic} carries ${name}, which is no common type; give its .msg file with --definition (in code, its text as definition)`,
  );
}

/** Gives a message's stamp, if it has one, and its fields, if they are wanted. */
function readerOf(
  type: RosType | undefined,
  decodes: boolean,
): (message: MessageBytes) => [bigint | undefined, unknown] {
  const findHeader = type && headerFinderOf(type.definitions);
  const decode = type && decodes ? messageDecoder(type.definitions) : undefined;
  const stamp = new Stamp();
  return (message) => {
    if (findHeader && !decode) {
      // The frame id, which follows the stamp, is read only to fail in the wrong byte order.
      const cdr = new CdrCursor(message);
      cdr.at = message.start + findHeader(message) + 8;
      cdr.bytes();
    }
    return [stamp.read(message, findHeader) ? stamp.ns : undefined, decode?.(message)];
  };
}

/** Gives a topic's messages outside any graph, with the type of its first publisher. */
export async function* watchRosTopic(options: WatchOptions): AsyncGenerator<RosSample, void> {
  checkOptions('watchRosTopic()', options, [
    ...topicOptionNames,
    'definition',
    'decode',
    'signal',
    'onWarning',
  ]);
  const { signal, decode = true, onWarning = (it) => logDiagnostics([it]) } = options;
  const address = addressOf(options);
  const warn = warnOnce(address.topic, onWarning);
  const waker = new Waker();
  const participant = await Participant.join(address.domain);
  signal?.addEventListener('abort', waker.wake);
  let subscription: Subscription | undefined;
  let failure: unknown;
  let [count, malformed] = [0, 0];
  try {
    const publisher = await firstPublisher(participant, address.topic, waker, warn, signal);
    if (publisher === undefined) return;
    const name = rosTypeName(publisher.type);
    const type = typeFor(name, options);
    const read = readerOf(type, decode);
    const onError = (error: unknown): void => {
      failure = error;
      waker.wake();
    };
    const hash = decode ? type?.hash : publisher.hash;
    subscription = new Subscription(
      participant,
      address,
      { name, hash, definitions: decode ? type?.definitions : undefined },
      { onData: waker.wake, onError, warn },
    );
    const { message } = subscription;
    while (!signal?.aborted) {
      if (failure) throw failure;
      if (!subscription.next()) {
        await waker.wait();
        continue;
      }
      const sequence = count++ + subscription.overflow;
      let fields: ReturnType<typeof read>;
      try {
        fields = readEitherOrder(message, read);
      } catch (error) {
        if (malformed++ === 0)
          warn(
            tokens.ROS_MESSAGE_MALFORMED,
            `a message is skipped, since ${(error as Error).message}`,
          );
        continue;
      }
      const [epochNs = message.sentNs, data] = fields;
      yield { type: name, sequence, epochNs, bytes: message.end - message.start, data };
      // A topic that is never empty must not keep signals and timers waiting.
      if (count % 64 === 0) await new Promise(setImmediate);
    }
  } finally {
    signal?.removeEventListener('abort', waker.wake);
    if (subscription?.overflow)
      warn(
        tokens.ROS_MESSAGES_LOST,
        `messages dropped from a full queue: ${subscription.overflow}`,
      );
    if (malformed > 1)
      warn(tokens.ROS_MESSAGE_MALFORMED, `messages skipped as malformed: ${malformed}`);
    await subscription?.close();
    await participant.leave();
  }
}
