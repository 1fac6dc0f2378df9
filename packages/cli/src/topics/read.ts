import { setTimeout as sleep } from 'node:timers/promises';
import { type Subscriber, subscribe, type TopicSample } from '@hsdk/runtime/topics';
import type { ReadFlags } from '../flags.ts';
import { countOf, listCounts } from '../terminal/quantities.ts';
import { printLog } from '../terminal/streams.ts';
import { clientOptions } from './client.ts';

/** An end that is left unread holds its producer over ipc, and over NATS ends the next subscriber. */
const END_WAIT_MS = 250;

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
  const samples = subscriber[Symbol.asyncIterator]();
  try {
    for (let count = 0; ; count++) {
      // Asking for the next sample acknowledges the last, which leaving a `for await` would not.
      const next = samples.next();
      if (count === flags.count) {
        if (flags.blocking) await Promise.race([next, sleep(END_WAIT_MS, 0, { ref: false })]);
        await Promise.all([next, subscriber.close()]);
        break;
      }
      const { done, value } = await next;
      if (done) break;
      await take(value, subscriber);
    }
  } finally {
    await subscriber.close();
  }
  const { missed, overflow, refused } = subscriber.stats();
  if (missed + overflow + refused === 0) return;
  const lost = countOf(missed + overflow + refused, 'sample');
  printLog(`${lost} lost: ${listCounts({ missed, overflow, refused })}`);
}
