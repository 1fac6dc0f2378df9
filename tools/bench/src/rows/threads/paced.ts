import { once } from 'node:events';
import type { Contender, Row } from '../../harness/row.ts';
import { faster, type Target } from '../../harness/targets.ts';
import {
  latencyTrial,
  nowUs,
  runModule,
  sharedNumbers,
  withPeer,
} from '../../workloads/threads/harness.ts';
import { scratchSample, slots } from '../../workloads/threads/sample.ts';
import { Load } from '../../workloads/threads/ticks.ts';

const periodUs = 200;

const hsdk: Contender = async (count) => {
  const [results, latencies, load] = [slots.count, count, 1].map(sharedNumbers);
  const paced = { periodUs, latencies, load };
  await runModule('stream', { count, results, queueDepth: 64, paced });
  return latencyTrial(latencies, results[slots.hash], { '% of a core': load[0] });
};

const postMessage: Contender = (count) => {
  const [results, latencies] = [slots.count, count].map(sharedNumbers);
  return withPeer({ role: 'time', count, results, latencies }, async (worker) => {
    const sample = scratchSample();
    const never = new Int32Array(new SharedArrayBuffer(4));
    const load = new Load();
    const beganUs = nowUs();
    for (sample.index = 0; sample.index < count; sample.index++) {
      if (sample.index === count >> 1) load.begin();
      // A wait, and a spin for the last stretch.
      const dueUs = beganUs + sample.index * periodUs;
      Atomics.wait(never, 0, 0, (dueUs - nowUs() - 65) / 1000);
      do sample.sentUs = nowUs();
      while (sample.sentUs < dueUs);
      worker.postMessage(sample);
    }
    const [share] = load.end();
    await once(worker, 'message');
    return latencyTrial(latencies, results[slots.hash], { '% of a core': share });
  });
};

const noWorse = (metric: string): Target => ({
  label: `hsdk / postMessage, ${metric}`,
  value: (figures) => figures('hsdk', metric) / figures('postMessage', metric),
  atMost: 1,
});

export default {
  work: 'a 64-byte struct to a worker every 200 µs; processor time is of all threads, in the second half',
  unit: 'µs one way, median',
  size: { full: 25_000, quick: 3000 },
  repeats: { full: 1, quick: 1 },
  contenders: { hsdk, postMessage },
  targets: [faster('postMessage', 1), noWorse('p99 µs'), noWorse('% of a core')],
} satisfies Row;
