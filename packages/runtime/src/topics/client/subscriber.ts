import type { RuntimeError } from '@hsdk/diagnostics';
import { type Infer, isFixedType, isVarying, type PayloadType, type TensorType } from '@hsdk/graph';
import { checkTopicGroup, checkTopicPayload, checkTopicUri, isCount } from '@hsdk/graph/backend';
import { decodePayload } from '@hsdk/graph/codec';
import { Latch } from '../../time/latch.ts';
import { Receiver } from '../ends/receiver.ts';
import type { TopicStats } from '../ends/topic-end.ts';
import { copyTensor } from '../frames/tensors.ts';
import { loadTransport } from '../load.ts';
import { type ClientOptions, check, readOptions, reporter } from './options.ts';

/** Options of {@link subscribe}. */
export interface SubscribeOptions extends ClientOptions {
  /** The name under which its place is kept if it crashes. */
  readonly name?: string;
  /** How many unread samples a `dropOldest` subscriber keeps; 8192 unless given, or 8 tensors. */
  readonly queueDepth?: number;
  /** Only watches: it is `dropOldest`, and a producer that waits for a subscriber does not start for it. */
  readonly viewer?: boolean;
  /** Shares a blocking NATS topic among the subscribers that give this name: each sample goes to one. */
  readonly group?: string;
}

/** A sample from a topic. It is yours to keep. */
export interface TopicSample<Value> {
  /** The value. */
  readonly data: Value;
  /** When it was captured, in nanoseconds since 1970. */
  readonly epochNs: bigint;
  /** Its place in its producer's stream. */
  readonly sequence: number;
  /** The size of its encoded payload. */
  readonly bytes: number;
}

/**
 * A topic's samples, up to the end of its stream. A sample is acknowledged when the loop comes back
 * for the next, and leaving the loop closes the subscriber.
 */
export interface Subscriber<Value> extends AsyncIterable<TopicSample<Value>>, AsyncDisposable {
  /** The type that was given, or else the producer's once it has been heard from. */
  readonly type: PayloadType | undefined;
  /** Leaves the topic, which ends the loop. */
  close(): Promise<void>;
  /** What it has received and missed so far. */
  stats(): TopicStats;
}

const DONE = { value: undefined, done: true } as const;

/** Opens a topic to read. With `undefined` for its type, it takes the producer's. */
export async function subscribe<P extends PayloadType = PayloadType>(
  uri: string,
  type: P | undefined,
  options: SubscribeOptions,
): Promise<Subscriber<Infer<P>>> {
  checkTopicUri(uri);
  if (type !== undefined) checkTopicPayload(uri, type, false);
  const isLossless = readOptions('subscribe()', options, ['name', 'queueDepth', 'viewer', 'group']);
  const { name, queueDepth, signal, viewer = false, group } = options;
  if (typeof viewer !== 'boolean') check.refuse('viewer', viewer, 'true or false');
  if (viewer && options.queuePolicy === 'blocking')
    check.refuse("a viewer's queuePolicy", options.queuePolicy, "'dropOldest'");
  const blocking = isLossless && !viewer;
  checkTopicGroup(uri, group);
  if (group !== undefined && !blocking)
    check.refuse("a group member's queuePolicy", 'dropOldest', "'blocking'");
  if (queueDepth !== undefined && !isCount(queueDepth))
    check.refuse('queueDepth', queueDepth, 'a count');
  if (name !== undefined && !(typeof name === 'string' && name.length <= 256))
    check.refuse('name', name, 'a text of at most 256 characters');
  let failure: RuntimeError | undefined;
  let closing: Promise<void> | undefined;
  /** Whether the loop's body has a sample. */
  let busy = false;
  /** Opens at the next frame, failure or close, while the loop waits for one. */
  let change: Latch | undefined;
  const wake = (): void => {
    change?.open();
    change = undefined;
  };
  const receiver: Receiver = new Receiver({
    uri,
    type,
    subscriber: name,
    blocking,
    viewer,
    group,
    depthFor: (known) => queueDepth ?? (known.kind === 'tensor' ? 8 : 8192),
    report: reporter(options, (error) => {
      failure = error;
      wake();
    }),
    arrived(): void {
      if (!blocking) receiver.acknowledge(0);
      wake();
    },
  });
  const close = (): Promise<void> => {
    signal?.removeEventListener('abort', close);
    receiver.acknowledge(Number(busy));
    closing ??= receiver.close(false);
    wake();
    return closing;
  };
  const leave = (): Promise<typeof DONE> => close().then(() => DONE);
  // Not an async generator, which takes three promises for each sample.
  const next = (): Promise<IteratorResult<TopicSample<Infer<P>>>> => {
    busy = false;
    while (!closing) {
      receiver.acknowledge(0);
      if (failure) return close().then(() => Promise.reject(failure));
      if (receiver.unread === 0) {
        if (receiver.ended) break;
        change ??= new Latch();
        return change.opened.then(next);
      }
      const value = readSample(receiver) as TopicSample<Infer<P>> | undefined;
      busy = value !== undefined;
      if (value) return Promise.resolve({ value, done: false });
    }
    return leave();
  };
  await receiver.open(await loadTransport(uri, options.transports));
  if (failure) await close().then(() => Promise.reject(failure));
  signal?.addEventListener('abort', close);
  if (signal?.aborted) await close();
  return {
    get type(): PayloadType | undefined {
      return receiver.type;
    },
    close,
    stats: () => ({ ...receiver.counts }),
    [Symbol.asyncIterator]: () => ({ next, return: leave }),
    [Symbol.asyncDispose]: close,
  };
}

function readSample(receiver: Receiver): TopicSample<unknown> | undefined {
  const cursor = receiver.read();
  const { payloadAt, sequence, tail } = receiver;
  const type = receiver.type as PayloadType;
  const bytes = cursor.at - payloadAt;
  try {
    if (tail) {
      const data = copyTensor(type as TensorType, cursor.bytes.subarray(payloadAt), tail.data);
      return { data, epochNs: cursor.bigint(), sequence, bytes };
    }
    const data =
      isFixedType(type) && !isVarying(type.codec) && bytes === type.codec.bytes
        ? type.codec.read(cursor.view, payloadAt)
        : decodePayload(type, cursor.bytes.subarray(payloadAt, cursor.at));
    return { data, epochNs: cursor.bigint(), sequence, bytes };
  } catch (error) {
    return void receiver.reject(error);
  }
}
