import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { compile } from '@hsdk/compile';
import { loadGraph, run } from '@hsdk/runtime';
import type { Contender, Row } from '../../harness/row.ts';
import { atMost, within } from '../../harness/targets.ts';
import { createLogs, Measures } from '../../workloads/autoware/measures.ts';
import { nodes } from '../../workloads/autoware/nodes.ts';
import { MESSAGE_LENGTH, Work } from '../../workloads/autoware/work.ts';

function hsdk(hasWorker: boolean): Contender {
  return async (cycles) => {
    const logs = createLogs(cycles);
    const module = new URL('../../workloads/autoware/graph.js', import.meta.url);
    const plan = compile(await loadGraph(module, { logs, hasWorker }));
    return new Measures(logs).trial(async () => {
      const code = await run(plan);
      if (code !== 0) throw new Error(`the run ended with exit code ${code}`);
    });
  };
}

/** Each node calls those that read it, the hot path first. It has no queues, and its timers do not drift. */
const emitter: Contender = (cycles) => {
  const measures = new Measures(createLogs(cycles));
  const topics = new EventEmitter();
  const runNode = async (name: string, beganMs: number): Promise<void> => {
    const spec = nodes[name];
    const work = new Work(name, measures);
    const message = new Float64Array(MESSAGE_LENGTH);
    const publish = (): void => {
      work.make(message);
      topics.emit(name, message);
    };
    for (const [index, topic] of spec.inputs.entries()) {
      topics.on(topic, (received) => {
        work.take(index, received);
        if (spec.kind !== 'cyclic' && work.isDue) publish();
      });
    }
    if (!('periodMs' in spec)) return;
    for (let tick = 0; tick < measures.ticksOf(spec.periodMs); tick++) {
      await sleep(Math.max(0, beganMs + tick * spec.periodMs - performance.now()));
      publish();
    }
  };
  return measures.trial(() => {
    const beganMs = performance.now();
    return Promise.all(Object.keys(nodes).map((name) => runNode(name, beganMs)));
  });
};

export default {
  work: "the Autoware reference system's 24 nodes and 4 kB messages, for so many 100 ms cycles; the worker has the lidars' path",
  unit: 'ms from the front lidar to the collision estimator, mean',
  size: { full: 35, quick: 12 },
  repeats: { full: 1, quick: 1 },
  contenders: { hsdk: hsdk(false), 'hsdk, with a worker': hsdk(true), EventEmitter: emitter },
  // The primes up to 4096.
  expected: () => 564,
  targets: [
    atMost('hsdk', 0, 'lidar samples lost'),
    atMost('hsdk, with a worker', 0, 'lidar samples lost'),
    within('hsdk, with a worker', 1.1, 'EventEmitter'),
  ],
} satisfies Row;
