import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import {
  latencyTrial,
  nowUs,
  runModule,
  sharedNumbers,
  withPeer,
} from '../../workloads/threads/harness.ts';
import { Meter } from '../../workloads/threads/meter.ts';
import { type Sample, scratchSample, slots } from '../../workloads/threads/sample.ts';

const hsdk: Contender = async (count) => {
  const [results, latencies] = [slots.count, count].map(sharedNumbers);
  await runModule('ping-pong', { results, latencies });
  return latencyTrial(latencies, results[slots.hash]);
};

const postMessage: Contender = (count) =>
  withPeer({ role: 'echo' }, async (worker) => {
    const [results, latencies] = [slots.count, count].map(sharedNumbers);
    const meter = new Meter(count, results);
    const sample = scratchSample();
    const serve = (index: number): void => {
      sample.index = index;
      sample.sentUs = nowUs();
      worker.postMessage(sample);
    };
    await new Promise<void>((resolve) => {
      worker.on('message', ({ index, sentUs }: Sample) => {
        latencies[index] = (nowUs() - sentUs) / 2;
        if (meter.add(index)) resolve();
        else serve(index + 1);
      });
      serve(0);
    });
    return latencyTrial(latencies, results[slots.hash]);
  });

export default {
  work: 'a 64-byte struct to a worker and back, one at a time',
  unit: 'µs one way, median',
  size: { full: 50_000, quick: 10_000 },
  repeats: { full: 3, quick: 1 },
  contenders: { hsdk, postMessage },
  targets: [faster('postMessage', 10)],
} satisfies Row;
