import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Contender, Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { runModule } from '../../workloads/threads/harness.ts';

function timed(work: () => Promise<unknown>): Contender {
  return async (times) => {
    const beganMs = performance.now();
    for (let left = times; left > 0; left--) await work();
    return { figure: (performance.now() - beganMs) / times, result: true };
  };
}

const graphModule = new URL('../../workloads/threads/payloads.js', import.meta.url);

async function bareWorker(imports = ''): Promise<void> {
  const code = `${imports} import { parentPort } from 'node:worker_threads'; parentPort.postMessage(0.25)`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(code)}`));
  await once(worker, 'message');
  await worker.terminate();
}

export default {
  work: 'starting a worker, taking one value from it, and ending it',
  unit: 'ms',
  size: { full: 4, quick: 1 },
  contenders: {
    hsdk: timed(() => runModule('payloads', { payload: 'float', count: 1 })),
    'empty Worker': timed(() => bareWorker()),
    'Worker that imports the graph': timed(() =>
      bareWorker(`import ${JSON.stringify(graphModule)};`),
    ),
  },
  targets: [within('hsdk', 2, 'Worker that imports the graph')],
} satisfies Row;
