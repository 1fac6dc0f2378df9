import { countOf } from '@hsdk/diagnostics';
import { subscribe, type TopicSample } from '@hsdk/runtime/topics';
import { usageError } from '../failure/command-error.ts';
import type { ReadFlags } from '../flags.ts';
import { listCounts } from '../terminal/counts.ts';
import { printLog } from '../terminal/streams.ts';
import { clientOptions } from './client.ts';
import { readRosTopic } from './ros.ts';

const HINT_MS = 5000;
const HINT =
  'Nothing has come yet. A producer that waits for a subscriber starts for this one only with --blocking.';

/** A sample of any kind of topic. */
export type AnySample = Pick<TopicSample<unknown>, 'sequence' | 'epochNs' | 'bytes' | 'data'>;

/** Is given a sample, and the name of its type. */
export type SampleHandler = (
  sample: AnySample,
  type: string | undefined,
) => Promise<unknown> | undefined;

/** Gives each sample to `take`, until the stream or the command ends. Then says what was not shown. */
export async function readTopic(
  uri: string,
  flags: ReadFlags,
  take: SampleHandler,
  { needsData } = { needsData: true },
): Promise<void> {
  if (uri.startsWith('/')) return readRosTopic(uri, flags, take, needsData);
  if (flags.definition !== undefined)
    throw usageError('--definition is for ROS topics, such as /scan');
  const viewer = !flags.blocking;
  const options = await clientOptions(uri, !viewer);
  const subscriber = await subscribe(uri, undefined, { ...options, viewer });
  const hint = viewer ? setTimeout(printLog, HINT_MS, HINT) : undefined;
  const samples = subscriber[Symbol.asyncIterator]();
  try {
    for (let count = 0; ; count++) {
      // Asking for the next sample acknowledges the last, which leaving a `for await` would not.
      const next = samples.next();
      if (count === flags.count) {
        await Promise.all([next, subscriber.close()]);
        break;
      }
      const { done, value } = await next;
      clearTimeout(hint);
      if (done) break;
      await take(value, subscriber.type?.identity);
    }
  } finally {
    clearTimeout(hint);
    await subscriber.close();
  }
  const { missed, overflow, refused } = subscriber.stats();
  if (missed + overflow + refused === 0) return;
  const lost = countOf(missed + overflow + refused, 'sample');
  printLog(`${lost} lost: ${listCounts({ missed, overflow, refused })}`);
}
