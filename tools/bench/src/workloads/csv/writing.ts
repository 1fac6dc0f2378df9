import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { csvSink } from '@hsdk/csv';
import { type Outcome, Output, SimulatedClock, t } from '@hsdk/graph';
import Papa from 'papaparse';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { faster, within } from '../../harness/targets.ts';
import { withFolder } from '../folder.ts';
import { CountedSource } from '../integers.ts';
import { pipeline } from '../pipeline.ts';
import { readingAt } from './logs.ts';

const EPOCH_NS = 1_520_531_124_000_000_017n;
const PERIOD_NS = 5_000_000;
const BATCH_ROWS = 1000;
/** More than V8 remembers the text of. */
const DISTINCT_ROWS = 20_000;

const { f64 } = t;
const Imu = t.struct('Imu', { gx: f64, gy: f64, gz: f64, ax: f64, ay: f64, az: f64 });
type Imu = ReturnType<typeof Imu.create>;
type Writer = (path: string, samples: readonly Imu[], size: number) => Promise<unknown>;

class Sensor extends CountedSource {
  readonly out = new Output(Imu);

  constructor(
    count: number,
    private readonly sampleAt: (index: number) => Imu,
  ) {
    super(count);
  }

  compute(): Outcome {
    return this.out.emit(this.sampleAt(this.index), this.index++ * PERIOD_NS);
  }
}

const hsdk: Writer = (path, samples, size) =>
  pipeline(
    (graph) => {
      const sensor = graph.op(Sensor, 'sensor', size, (index) => samples[index % samples.length]);
      graph.addFlow(sensor.out, graph.op(csvSink(Imu), 'file', { path }).in);
    },
    new SimulatedClock({ epochNs: EPOCH_NS }),
  )();

/** Writes a thousand rows at a time, which `format` turns into lines. */
function inBatches(format: (rows: (bigint | number)[][]) => string): Writer {
  return async (path, samples, size) => {
    const file = await open(path, 'wx');
    await file.write(`time_ns,${Object.keys(Imu.fields)}\n`);
    for (let first = 0; first < size; first += BATCH_ROWS) {
      const rows = [];
      for (let index = first; index < Math.min(first + BATCH_ROWS, size); index++) {
        const { gx, gy, gz, ax, ay, az } = samples[index % samples.length];
        rows.push([EPOCH_NS + BigInt(index * PERIOD_NS), gx, gy, gz, ax, ay, az]);
      }
      await file.write(`${format(rows)}\n`);
    }
    await file.close();
  };
}

/** The contenders and targets of a row that writes readings, each rounded by `round`. */
export function writing(
  round: (value: number) => number,
): Pick<Row, 'unit' | 'contenders' | 'targets'> {
  const samples = Array.from({ length: DISTINCT_ROWS }, (_, row) => {
    const sample = Imu.create();
    for (const [column, key] of (Object.keys(sample) as (keyof Imu)[]).entries()) {
      // Adding zero turns -0 into 0, which the peers write alike.
      sample[key] = round(readingAt(6 * row + column)) + 0;
    }
    return sample;
  });
  const timed =
    (write: Writer): Contender =>
    (size) =>
      withFolder(async (folder) => {
        const path = join(folder, 'log.csv');
        const { figure } = await nsEach(size, () => write(path, samples, size));
        return { figure, result: crc32(await readFile(path)) };
      });
  return {
    unit: 'ns a row',
    contenders: {
      hsdk: timed(hsdk),
      'Papa Parse': timed(inBatches((rows) => Papa.unparse(rows, { newline: '\n' }))),
      'join()': timed(inBatches((rows) => rows.join('\n'))),
    },
    targets: [faster('Papa Parse', 1), within('hsdk', 1.25, 'join()')],
  };
}
