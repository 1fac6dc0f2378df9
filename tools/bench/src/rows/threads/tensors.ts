import type { Contender, Row } from '../../harness/row.ts';
import { faster, within } from '../../harness/targets.ts';
import { stamp } from '../../workloads/threads/frames.ts';
import { runModule, sharedNumbers, withPeer } from '../../workloads/threads/harness.ts';
import { meterTrial } from '../../workloads/threads/meter.ts';
import { fold, slots } from '../../workloads/threads/sample.ts';

/** How many frames each contender may have under way. */
const DEPTH = 8;
const sizes = { '1 KB': 2 ** 10, '1 MB': 2 ** 20, '24 MB': 24 * 2 ** 20 };

type Send = (count: number, bytes: number, results: Float64Array) => Promise<unknown>;

const pooled: Send = (count, bytes, results) =>
  runModule('frames', { count, bytes, results, queueDepth: DEPTH });

function posted(transfers: boolean): Send {
  return (count, bytes, results) =>
    withPeer({ role: transfers ? 'giveBack' : 'acknowledge', count, results }, (worker) => {
      const kept = new Uint8Array(bytes);
      let [sent, answered] = [0, 0];
      const send = (data: Uint8Array<ArrayBuffer>): void => {
        stamp(data, sent++);
        worker.postMessage(data, transfers ? [data.buffer] : []);
      };
      while (sent < Math.min(DEPTH, count)) send(transfers ? new Uint8Array(bytes) : kept);
      return new Promise<void>((resolve) =>
        worker.on('message', (data) => {
          if (sent < count) send(transfers ? data : kept);
          if (++answered === count) resolve();
        }),
      );
    });
}

/** The slow ways send fewer frames, so the result is whether each saw just what it was sent. */
function contender(send: Send, bytes: number, share: number): Contender {
  return async (size) => {
    const count = Math.max(2 * DEPTH, Math.round(size * share));
    const results = sharedNumbers(slots.count);
    await send(count, bytes, results);
    let hash = 0;
    for (let index = 0; index < count; index++)
      hash = fold(hash, (index & 255) + ((index >> 8) & 255));
    const { figure, result } = meterTrial(count, results);
    return { figure, result: result === hash };
  };
}

export default {
  work: 'tensors to a worker, eight under way; transferred buffers come back to be reused',
  unit: 'ns a tensor',
  size: { full: 1_000_000, quick: 100_000 },
  repeats: { full: 3, quick: 1 },
  contenders: Object.fromEntries(
    Object.entries(sizes).flatMap(([name, bytes]) => [
      [`hsdk, ${name}`, contender(pooled, bytes, 1)],
      [`transfer, ${name}`, contender(posted(true), bytes, 1 / 25)],
      [`copy, ${name}`, contender(posted(false), bytes, Math.min(1 / 25, 400 / bytes))],
    ]),
  ),
  expected: () => true,
  targets: [
    within('hsdk, 24 MB', 1.25, 'hsdk, 1 KB'),
    ...Object.keys(sizes).map((name) => faster(`transfer, ${name}`, 2, `hsdk, ${name}`)),
  ],
} satisfies Row;
