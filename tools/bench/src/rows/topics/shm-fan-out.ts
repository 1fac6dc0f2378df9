import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Contender, Row, Trial } from '../../harness/row.ts';
import { atMost } from '../../harness/targets.ts';
import { Camera, CpuShare, isPaced, PACED } from '../../workloads/topics/frames.ts';
import { startGraph } from '../../workloads/topics/graphs.ts';
import { inPlace, type Spawn } from '../../workloads/topics/harness.ts';

const SUBSCRIBERS = 3;

const countOf = (warmUp: number): number => Math.ceil(warmUp) + PACED.settling + PACED.frames;

/** Adds up what the producer and each subscriber have measured of themselves. */
async function total(producer: CpuShare, reports: Promise<CpuShare[]>[]): Promise<Trial> {
  const all = [producer, ...(await Promise.all(reports)).flat()];
  return {
    figure: all.reduce((sum, { percent }) => sum + percent, 0),
    result: all.every(({ inOrder }) => inOrder),
    metrics: { 'producer %': producer.percent },
  };
}

/** Starts the subscribers, and resolves when each has said that it is running. */
async function startAll(spawn: Spawn, job: Parameters<Spawn>[0]): Promise<ChildProcess[]> {
  const children = Array.from({ length: SUBSCRIBERS }, () => spawn(job));
  await Promise.all(children.map((child) => once(child, 'message')));
  return children;
}

const reportOf = (child: ChildProcess): Promise<CpuShare[]> =>
  once(child, 'message').then(([share]) => [share]);

/** With `isWarm`, the row's size in frames goes first, so that V8 has compiled what a long run uses. */
function fanOut(isWarm: boolean): Contender {
  return (size) =>
    inPlace(async (place, spawn) => {
      const count = countOf(isWarm ? size : 0);
      const producer = new CpuShare(count);
      const reports = (await startAll(spawn, { role: 'watchFrames', count })).map(reportOf);
      await startGraph('bench', place, (graph) => {
        const { out } = graph.op(Camera, 'camera', count, producer.note);
        const options = { name: 'topic', subscribers: SUBSCRIBERS };
        graph.addFlow(out, graph.exportTopic(place.uri, out.type, options));
      }).wait();
      return total(producer, reports);
    });
}

/** What it costs on this host to wake four Node processes at that rate, with no frame at all. */
const numbersOnly: Contender = (size) =>
  inPlace(async (_, spawn) => {
    const count = countOf(size);
    const producer = new CpuShare(count);
    const children = await startAll(spawn, { role: 'watchNumbers', count });
    const reports = children.map(reportOf);
    for (let number = 0; number < count; number++) {
      await (isPaced(number, count) ? sleep(PACED.periodMs) : nextTurn());
      producer.note(number);
      for (const child of children) child.send(number);
    }
    return total(producer, reports);
  });

export default {
  work: "1080p RGB at 30 Hz to three other processes, with only the ends written, after ten minutes' frames at full speed",
  unit: '% of a core, all four processes',
  size: { full: 18_000, quick: 9000 },
  repeats: { full: 1, quick: 1 },
  contenders: {
    hsdk: fanOut(true),
    'hsdk, first seconds': fanOut(false),

    'child.send of a number': numbersOnly,
  },
  expected: () => true,
  targets: [atMost('hsdk', 2)],
} satisfies Row;
