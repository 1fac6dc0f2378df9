import { once } from 'node:events';
import type { Contender, Row } from '../../harness/row.ts';
import { atMost } from '../../harness/targets.ts';
import { Camera, CpuShare } from '../../workloads/topics/frames.ts';
import { startGraph } from '../../workloads/topics/graphs.ts';
import { inPlace } from '../../workloads/topics/harness.ts';

const SUBSCRIBERS = 3;

function fanOut(sharedMemory: boolean): Contender {
  return (size) =>
    inPlace(async (place, spawn) => {
      const count = CpuShare.WARM_UP + Math.ceil(size);
      const producer = new CpuShare(count);
      const reports = Array.from({ length: SUBSCRIBERS }, () =>
        once(spawn({ role: 'watchFrames', count }), 'message'),
      );
      await startGraph('bench', { ...place, sharedMemory }, (graph) => {
        const { out } = graph.op(Camera, 'camera', count, producer.note);
        const options = { name: 'topic', subscribers: SUBSCRIBERS };
        graph.addFlow(out, graph.exportTopic(place.uri, out.type, options));
      }).wait();
      const all: CpuShare[] = [producer, ...(await Promise.all(reports)).map(([it]) => it)];
      return {
        figure: all.reduce((sum, { percent }) => sum + percent, 0),
        result: all.every(({ inOrder }) => inOrder),
        metrics: { 'producer %': producer.percent },
      };
    });
}

export default {
  work: '1080p RGB at 30 Hz to three other processes, with only the ends of each frame written',
  unit: '% of a core, all four processes',
  size: { full: 90, quick: 30 },
  repeats: { full: 1, quick: 1 },
  contenders: { hsdk: fanOut(true), 'hsdk, through the socket': fanOut(false) },
  expected: () => true,
  targets: [atMost('hsdk', 2)],
} satisfies Row;
