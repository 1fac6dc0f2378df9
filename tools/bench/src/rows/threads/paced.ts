import { once } from 'node:events';
import type { Contender, Row, Trial } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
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
  const [results, latencies] = [slots.count, count].map(sharedNumbers);
  await runModule('stream', { count, results, queueDepth: 64, paced: { periodUs, latencies } });
  return latencyTrial(latencies, results[slots.hash]);
};

const postMessage: Contender = (count) => {
  const [results, latencies] = [slots.count, count].map(sharedNumbers);
  return withPeer({ role: 'time', count, results, latencies }, async (worker) => {
    const sample = scratchSample();
    const never = new Int32Array(new SharedArrayBuffer(4));
    const beganUs = nowUs();
    for (sample.index = 0; sample.index < count; sample.index++) {
      // Paced as onClock is: a wait, and a spin for the last stretch.
      const dueUs = beganUs + sample.index * periodUs;
      Atomics.wait(never, 0, 0, (dueUs - nowUs() - 90) / 1000);
      do sample.sentUs = nowUs();
      while (sample.sentUs < dueUs);
      worker.postMessage(sample);
    }
    await once(worker, 'message');
    return latencyTrial(latencies, results[slots.hash]);
  });
};

/** Waking early costs processor time, so that is shown too: of both threads, and their start. */
function withLoad(contender: Contender): Contender {
  return async (count) => {
    const load = new Load();
    load.begin();
    const trial = (await contender(count)) as Trial;
    return { ...trial, metrics: { ...trial.metrics, '% of a core': load.end()[0] } };
  };
}

export default {
  work: 'a 64-byte struct to a worker every 200 µs',
  unit: 'µs one way, median',
  size: { full: 10_000, quick: 3000 },
  repeats: { full: 3, quick: 1 },
  contenders: { hsdk: withLoad(hsdk), postMessage: withLoad(postMessage) },
  targets: [faster('postMessage', 2)],
} satisfies Row;
