import { type ChildProcess, fork, type SerializationType } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Contender, Trial } from '../../harness/row.ts';
import { Arrivals } from '../arrivals.ts';
import { Sample } from '../threads/sample.ts';
import { frameType, type Place, Step, startGraph } from './graphs.ts';
import type { Job } from './peer.ts';

/** Starts the other process. */
export type Spawn = (
  job: Omit<Job, keyof Place>,
  serialization?: SerializationType,
) => ChildProcess;

/** Gives `work` a place of its own, and ends whatever it starts there. */
export async function inPlace<T>(
  work: (place: Place, spawn: Spawn) => Promise<T>,
  uri = 'ipc://bench',
): Promise<T> {
  const place = { uri, directory: mkdtempSync(join(tmpdir(), 'hsdk-')) };
  const children: ChildProcess[] = [];
  try {
    return await work(place, (job, serialization) => {
      const child = fork(
        new URL('./peer.js', import.meta.url),
        [JSON.stringify({ ...job, ...place })],
        {
          serialization,
        },
      );
      children.push(child);
      return child;
    });
  } finally {
    for (const child of children) if (child.kill('SIGKILL')) await once(child, 'exit');
    rmSync(place.directory, { recursive: true });
  }
}

/** From a graph in the other process to one in this. */
export function overTopic(
  job: Pick<Job, 'count' | 'bytes' | 'lossy'>,
  uri?: string,
): Promise<Trial> {
  const { count, bytes, lossy } = job;
  return inPlace(async (place, spawn) => {
    const arrivals = new Arrivals(count);
    const type = bytes ? frameType(bytes) : Sample;
    const session = startGraph('bench', place, (graph) => {
      const step = graph.op(Step, 'step', type, bytes ? arrivals.frame : arrivals.struct);
      const flow = lossy ? ({ queuePolicy: 'dropOldest', queueDepth: count } as const) : {};
      graph.addFlow(graph.importTopic(place.uri, type, { name: 'topic' }), step.in, flow);
    });
    while (lossy && !session.stats().operators.topic.topic?.linked) await sleep(1);
    spawn({ role: 'export', ...job });
    await session.wait();
    return Promise.race([arrivals.trial, { figure: Number.NaN, result: 'samples were lost' }]);
  }, uri);
}

/** The same by `child.send`, with `share` as many messages. */
export function overChannel(
  serialization: SerializationType,
  share: number,
  bytes?: number,
): Contender {
  return (size) =>
    inPlace((_, spawn) => {
      const count = Math.max(10, Math.ceil(size * share));
      const arrivals = new Arrivals(count);
      const take = bytes
        ? (data: Uint8Array): undefined => arrivals.frame({ data })
        : arrivals.struct;
      spawn({ role: 'send', count, bytes }, serialization).on('message', take);
      return arrivals.trial;
    });
}
