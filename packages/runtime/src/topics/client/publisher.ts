import { RuntimeError } from '@hsdk/diagnostics';
import type { PayloadType, Received } from '@hsdk/graph';
import { checkTopicPayload, checkTopicUri, isCount } from '@hsdk/graph/backend';
import { platform } from '#platform';
import { wallEpochNs } from '../../time/run-clock.ts';
import { Sender } from '../ends/sender.ts';
import type { TopicStats } from '../ends/topic-end.ts';
import { loadTransport } from '../load.ts';
import { type ClientOptions, check, readOptions, reporter } from './options.ts';

/** Options of {@link publish}. */
export interface PublishOptions extends ClientOptions {
  /** How many subscribers a blocking topic waits for before its first sample; 1 unless given. */
  readonly subscribers?: number;
}

/** The producer of a topic, in a program with no graph. */
export interface Publisher<Value> extends AsyncDisposable {
  /** Copies a value, stamped now unless `epochNs` is given. Resolves when there is room for another. */
  send(value: Value, epochNs?: bigint): Promise<void>;
  /** Ends the stream, waits until all has been acknowledged, and closes. */
  end(): Promise<void>;
  /** Like `end`, but leaves the stream open for another producer. */
  leave(): Promise<void>;
  /** Closes at once, as a crash would. */
  close(): Promise<void>;
  /** What it has sent so far. */
  stats(): TopicStats;
}

const resolved = Promise.resolve();
/** Until when sends go on without a turn of the event loop, and the wall time of `performance.now()` 0. */
const slice = { endMs: 0, originNs: 0n };

/** Opens a topic to send on. It does not wait for a subscriber; `send` does. */
export async function publish<P extends PayloadType>(
  uri: string,
  type: P,
  options: PublishOptions,
): Promise<Publisher<Received<P>>> {
  checkTopicUri(uri);
  checkTopicPayload(uri, type, false);
  const blocking = readOptions('publish()', options, ['subscribers']);
  const { subscribers, signal } = options;
  if (subscribers !== undefined && !isCount(subscribers))
    check.refuse('subscribers', subscribers, 'a count');
  let failure: RuntimeError | undefined;
  let closing: Promise<void> | undefined;
  const report = reporter(options, (error) => {
    failure = error;
  });
  const sender = new Sender({ uri, type, blocking, subscribers, report });
  const throwIfEnded = (): void => {
    signal?.throwIfAborted();
    if (failure) throw failure;
    if (closing) throw new RuntimeError('Closed', `the publisher of ${uri} is closed`);
  };
  const close = (): Promise<void> => {
    signal?.removeEventListener('abort', sender.cancelWaits);
    closing ??= sender.close();
    return closing;
  };
  const finish = async (ends: boolean): Promise<void> => {
    try {
      throwIfEnded();
      await sender.flush(ends);
      throwIfEnded();
    } finally {
      await close();
    }
  };
  await sender.open(await loadTransport(uri, options.transports));
  if (failure) throw failure;
  signal?.addEventListener('abort', sender.cancelWaits);
  const write = (value: unknown, epochNs: bigint | undefined): Promise<void> => {
    throwIfEnded();
    if (!type.accepts(value))
      throw new RuntimeError('InvalidArgument', type.explain(value, 'the value'));
    if (epochNs !== undefined && !isStamp(epochNs))
      check.refuse('epochNs', epochNs, 'a bigint of 64 bits');
    const nowMs = performance.now();
    const isSliceOver = nowMs >= slice.endMs;
    if (isSliceOver) slice.originNs = wallEpochNs(0);
    sender.builder.setEpoch(epochNs ?? slice.originNs);
    sender.write(value, epochNs === undefined ? Math.round(nowMs * 1e6) : 0);
    if (!sender.hasRoom()) return sender.room().then(throwIfEnded);
    return isSliceOver ? yieldToEventLoop().then(throwIfEnded) : resolved;
  };
  return {
    // Not async, which would cost more than all the rest.
    send(value, epochNs): Promise<void> {
      try {
        return write(value, epochNs);
      } catch (error) {
        return Promise.reject(error);
      }
    },
    end: () => finish(true),
    leave: () => finish(false),
    close,
    stats: () => ({ ...sender.counts }),
    [Symbol.asyncDispose]: close,
  };
}

function isStamp(epochNs: unknown): boolean {
  return typeof epochNs === 'bigint' && BigInt.asIntN(64, epochNs) === epochNs;
}

/** A loop that only awaits `send` would otherwise never let a socket be served. */
async function yieldToEventLoop(): Promise<void> {
  await new Promise<void>((resolve) => platform.nextTurn(resolve));
  slice.endMs = performance.now() + 1;
}
