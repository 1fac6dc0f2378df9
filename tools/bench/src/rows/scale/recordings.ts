import { compile } from '@hsdk/compile';
import { Graph, SimulatedClock } from '@hsdk/graph';
import { openRecording, recorder, replay } from '@hsdk/mcap';
import { run } from '@hsdk/runtime';
import { nsEach } from '../../harness/meters.ts';
import type { Row, Trial } from '../../harness/row.ts';
import { Checksum } from '../../workloads/checksum.ts';
import { Counter, Sum } from '../../workloads/integers.ts';
import { withFile } from '../../workloads/recordings/streams.ts';
import { tenfold } from '../../workloads/tenfold.ts';

/** Records sensors that each feed a sink. Gives how many samples are both read back and replayed. */
function readBack(sensors: number, samples: number): Promise<Trial> {
  const graph = new Graph('bench', { defaultClock: new SimulatedClock() });
  const sum = new Checksum();
  for (let index = 0; index < sensors; index++) {
    const sensor = graph.op(Counter, `sensor${index}`, samples);
    graph.addFlow(sensor.out, graph.op(Sum, `sum${index}`, sum).in);
  }
  const plan = compile(graph);
  return withFile(async (file) => {
    await run(plan, { observers: [recorder(file)] });
    return nsEach(1e6, async () => {
      let count = 0;
      for (const _ of openRecording(file).samples()) count++;
      const { activations } = await replay(file, plan);
      return activations === count && sum.count === 2 * count ? count : 0;
    });
  });
}

export default {
  work: 'reading and replaying a recording, and one that is ten times as large in one way',
  size: { full: 30_000, quick: 10_000 },
  ...tenfold({
    samples: [1, (samples) => readBack(1, samples)],
    channels: [1 / 200, (sensors) => readBack(sensors, 1)],
  }),
} satisfies Row;
