import { type Subscriber, subscribe, type TopicSample } from '@hsdk/runtime/topics';
import type { ReadFlags } from '../commands/topic.ts';
import { formatCount } from '../terminal/quantities.ts';
import { printLog } from '../terminal/streams.ts';
import { clientOptions } from './client.ts';

/** Gives each sample to `take`, until the stream or the command ends. Then says what was not shown. */
export async function readTopic(
  uri: string,
  flags: ReadFlags,
  take: (sample: TopicSample<unknown>, from: Subscriber<unknown>) => Promise<unknown> | undefined,
): Promise<void> {
  const subscriber = await subscribe(
    uri,
    undefined,
    await clientOptions(uri, flags.blocking === true),
  );
  let count = 0;
  for await (const sample of subscriber) {
    await take(sample, subscriber);
    if (++count === flags.count) break;
  }
  const { missed, overflow, refused } = subscriber.stats();
  if (missed + overflow + refused === 0) return;
  printLog(
    `${formatCount(missed + overflow)} samples were dropped, and ${formatCount(refused)} refused`,
  );
}
