import { once } from 'node:events';
import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { runModule, sharedNumbers, withPeer } from '../../workloads/threads/harness.ts';
import { meterTrial } from '../../workloads/threads/meter.ts';
import { scratchSample, slots } from '../../workloads/threads/sample.ts';

function atDepth(queueDepth: number): Contender {
  return async (count) => {
    const results = sharedNumbers(slots.count);
    await runModule('stream', { count, results, queueDepth });
    return meterTrial(count, results);
  };
}

const postMessage: Contender = (count) => {
  const results = sharedNumbers(slots.count);
  return withPeer({ role: 'count', count, results }, async (worker) => {
    const sample = scratchSample();
    for (sample.index = 0; sample.index < count; sample.index++) worker.postMessage(sample);
    await once(worker, 'message');
    return meterTrial(count, results);
  });
};

export default {
  work: 'a stream of 64-byte structs to a worker; the queue of postMessage has no bound',
  unit: 'ns a message',
  size: { full: 2_000_000, quick: 150_000 },
  repeats: { full: 3, quick: 1 },
  contenders: { hsdk: atDepth(1024), 'hsdk, depth 2': atDepth(2), postMessage },
  targets: [faster('postMessage', 10)],
} satisfies Row;
