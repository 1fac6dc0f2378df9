import { RuntimeError } from '@hsdk/diagnostics';
import type { PayloadType, Received } from '@hsdk/graph';
import { checkTopicPayload, checkTopicUri, isCount } from '@hsdk/graph/backend';
import { platform } from '#platform';
import { wallEpochNs } from '../../clocks/run-clock.ts';
import { Sender } from '../ends/sender.ts';
import type { TopicStats } from '../ends/stats.ts';
import { loadTransport } from '../load.ts';
import { type ClientOptions, readOptions, refuseOption, reporter } from './options.ts';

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
  stats(): TopicStats;
}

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
    refuseOption('subscribers', 'a count', subscribers);
  let failure: RuntimeError | undefined;
  let closing: Promise<void> | undefined;
  const report = reporter(options, (error) => {
    failure = error;
  });
  const sender = new Sender({ uri, type, blocking, subscribers, report });
  const check = (): void => {
    signal?.throwIfAborted();
    if (failure) throw failure;
    if (closing) throw new RuntimeError('Closed', `the publisher of ${uri} is closed`);
  };
  const close = (): Promise<void> => {
    signal?.removeEventListener('abort', sender.giveUp);
    closing ??= sender.close();
    return closing;
  };
  const finish = async (ends: boolean): Promise<void> => {
    try {
      check();
      await sender.flush(ends);
      check();
    } finally {
      await close();
    }
  };
  await sender.open(await loadTransport(uri, options.transports));
  if (failure) throw failure;
  signal?.addEventListener('abort', sender.giveUp);
  return {
    async send(value, epochNs = wallEpochNs(performance.now())): Promise<void> {
      check();
      if (!type.accepts(value))
        throw new RuntimeError('InvalidArgument', type.explain(value, 'the value'));
      if (typeof epochNs !== 'bigint' || BigInt.asIntN(64, epochNs) !== epochNs)
        refuseOption('epochNs', 'a bigint of 64 bits', epochNs);
      sender.builder.epoch.set(epochNs);
      sender.write(value, 0);
      await (sender.hasRoom() ? breathe() : sender.room());
      check();
    },
    end: () => finish(true),
    leave: () => finish(false),
    close,
    stats: () => ({ ...sender.counts }),
    [Symbol.asyncDispose]: close,
  };
}

let sliceEndMs = 0;

/** A loop that only awaits `send` would otherwise never let a socket be served. */
async function breathe(): Promise<void> {
  if (performance.now() < sliceEndMs) return;
  await new Promise<void>((resolve) => platform.nextTurn(resolve));
  sliceEndMs = performance.now() + 1;
}
