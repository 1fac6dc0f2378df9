import {
  Contract,
  type ExecutionContext,
  hz,
  Operator,
  type Outcome,
  Output,
  onClock,
} from '@hsdk/graph';
import { openRecording, recorder } from '@hsdk/mcap';
import type { Row, Trial } from '../../harness/row.ts';
import { atMost } from '../../harness/targets.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import { Frame, withFile } from '../../workloads/recordings/streams.ts';

const RATE_HZ = 30;

/** Misses a tick whenever it is held for a whole period, as a camera would lose a frame. */
class Camera extends Operator {
  readonly out = new Output(Frame);

  constructor(private readonly frames: number) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onClock({ rate: hz(RATE_HZ) })).completeAfter(this.frames);
  }

  compute(ctx: ExecutionContext): Outcome {
    const frame = this.out.allocateTensor().unwrap();
    frame.data.fill(ctx.activationTime % 251);
    return this.out.emit(frame);
  }
}

async function film(file: string, size: number): Promise<Trial> {
  const before = process.cpuUsage();
  await pipeline((graph) => graph.op(Camera, 'camera', size), undefined, {
    observers: [recorder(file)],
  })();
  const { user, system } = process.cpuUsage(before);
  const times = Array.from(openRecording(file).samples(), ({ captureTime }) => captureTime);
  const ticks = Math.round(((times[times.length - 1] - times[0]) * RATE_HZ) / 1e9) + 1;
  const metrics = { 'CPU ms a frame': (user + system) / 1000 / size };
  return { figure: ticks - times.length, result: times.length, metrics };
}

export default {
  work: 'recording 1080p RGB at 30 Hz, in real time',
  unit: 'frames lost',
  size: { full: 600, quick: 90 },
  repeats: { full: 1, quick: 1 },
  contenders: { hsdk: (size) => withFile((file) => film(file, size)) },
  expected: (size) => size,
  targets: [atMost('hsdk', 0)],
} satisfies Row;
