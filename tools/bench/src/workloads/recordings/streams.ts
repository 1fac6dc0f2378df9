import { join } from 'node:path';
import { type Outcome, Output, t } from '@hsdk/graph';
import { openRecording, recorder } from '@hsdk/mcap';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { withFolder } from '../folder.ts';
import { CountedSource } from '../integers.ts';
import { pipeline } from '../pipeline.ts';
import { readWithLibrary, writeWithLibrary } from './library.ts';

/** A sensor, and the size of one of its samples as CDR. */
export interface Stream {
  readonly Source: new (count: number) => CountedSource & { compute(): Outcome };
  readonly bytes: number;
}

const { f64 } = t;
const Imu = t.struct('Imu', { gx: f64, gy: f64, gz: f64, ax: f64, ay: f64, az: f64 });

/** A frame of 1080p RGB. */
export const Frame = t.tensor({ dtype: 'u8', shape: [1080, 1920, 3] });

export const imuStream: Stream = {
  bytes: 52,
  Source: class extends CountedSource {
    readonly out = new Output(Imu);
    private readonly sample = Imu.create();

    compute(): Outcome {
      this.sample.gx = this.index;
      return this.out.emit(this.sample, this.index++ * 1e6);
    }
  },
};

export const frameStream: Stream = {
  bytes: 1080 * 1920 * 3 + 48,
  Source: class extends CountedSource {
    readonly out = new Output(Frame);

    compute(): Outcome {
      const frame = this.out.allocateTensor().unwrap();
      frame.data[0] = this.index;
      return this.out.emit(frame, this.index++ * 1e6);
    }
  },
};

/** Calls `use` with the name of a file that is not there yet, and is gone afterwards. */
export function withFile<T>(use: (file: string) => Promise<T>): Promise<T> {
  return withFolder((folder) => use(join(folder, 'run.mcap')));
}

function record(file: string, { Source }: Stream, size: number): () => Promise<unknown> {
  return pipeline((graph) => graph.op(Source, 'sensor', size), undefined, {
    observers: [recorder(file)],
  });
}

/** Counts a file's messages and their bytes, without decoding any. */
async function contentsOf(file: string): Promise<{ count: number; bytes: number }> {
  let bytes = 0;
  const count = await readWithLibrary(file, (data) => {
    bytes += data.length;
  });
  return { count, bytes };
}

function readWithHsdk(file: string): number {
  let count = 0;
  for (const { data } of openRecording(file).samples()) if (data !== undefined) count++;
  return count;
}

type Contest = Pick<Row, 'contenders' | 'targets'>;

const targets = [faster('@mcap/core', 2)];

/** A recorded run beside the library writing the same messages, ready encoded. The result is what the file holds. */
export function writing(stream: Stream): Contest {
  const timed =
    (prepare: (file: string, size: number) => () => Promise<unknown>): Contender =>
    (size) =>
      withFile(async (file) => ({
        ...(await nsEach(size, prepare(file, size))),
        result: await contentsOf(file),
      }));
  const encoded = new Uint8Array(stream.bytes).fill(1);
  const contenders = {
    hsdk: timed((file, size) => record(file, stream, size)),
    '@mcap/core': timed((file, size) => () => writeWithLibrary(file, size, () => encoded)),
  };
  return { contenders, targets };
}

/** Decoding a recording's samples, beside the library finding its messages. */
export function reading(stream: Stream): Contest {
  const timed =
    (read: (file: string) => unknown): Contender =>
    (size) =>
      withFile(async (file) => {
        await record(file, stream, size)();
        return nsEach(size, () => read(file));
      });
  const contenders = {
    hsdk: timed(readWithHsdk),
    '@mcap/core': timed(readWithLibrary),
  };
  return { contenders, targets };
}
