import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Contract, type Duration, ms, onClock, SimulatedClock } from '@hsdk/graph';
import { openRecording, recorder } from '@hsdk/mcap';
import type { ObserverSpec } from '@hsdk/runtime';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { type Target, within } from '../../harness/targets.ts';
import { withFolder } from '../folder.ts';
import { pipeline } from '../pipeline.ts';
import type { Stream } from './streams.ts';

const PEAK = 'peak RSS MB';

const memory: Target = {
  label: `hsdk / plain recording, ${PEAK}`,
  value: (figures) => figures('hsdk', PEAK) / figures('plain recording', PEAK),
  atMost: 1.1,
};

/**
 * A flight recorder that keeps a fiftieth of the run, with its final save, beside a plain recording.
 * The sensor ticks each simulated millisecond, so neither drops a sample. The result is the last one's time.
 */
export function flying({ Source }: Stream): Pick<Row, 'contenders' | 'targets'> {
  const timed =
    (observe: (folder: string, keepLast: Duration) => ObserverSpec): Contender =>
    (size) =>
      withFolder(async (folder) => {
        class Sensor extends Source {
          override contract(): Contract {
            return new Contract().trigger(onClock({ period: ms(1) })).completeAfter(size);
          }
        }
        const work = pipeline((graph) => graph.op(Sensor, 'sensor', size), new SimulatedClock(), {
          observers: [observe(folder, ms(Math.max(2, size / 50)))],
        });
        const { figure } = await nsEach(size, work);
        const file = join(folder, readdirSync(folder)[0]);
        const metrics = {
          [PEAK]: process.resourceUsage().maxRSS / 1000,
          'MB on the disk': statSync(file).size / 1e6,
        };
        let result = Number.NaN;
        for (const { captureTime } of openRecording(file).samples()) result = captureTime;
        return { figure, metrics, result };
      });
  const contenders = {
    hsdk: timed((folder, keepLast) => recorder(folder, { keepLast })),
    'plain recording': timed((folder) => recorder(join(folder, 'run.mcap'))),
  };
  return { contenders, targets: [within('hsdk', 1.1, 'plain recording'), memory] };
}
