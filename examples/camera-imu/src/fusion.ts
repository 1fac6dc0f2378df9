import { csvSink } from '@hsdk/csv';
import type { Graph, OperatorHandle, OutputHandle } from '@hsdk/graph';
import { Fuse } from './operators/fuse.ts';
import { HoldTilt } from './operators/hold-tilt.ts';
import { Score, Tally } from './operators/score.ts';
import { TrackAttitude } from './operators/track-attitude.ts';
import { type Imu, Pose, type Quaternion } from './payloads.ts';

/** Where the samples come from: a simulated rig, files, or anything else with these outputs. */
export interface Sensors {
  /** Of any type: only their capture times matter. */
  readonly frames: OutputHandle;
  readonly imu: OutputHandle<typeof Imu>;
  readonly truth?: OutputHandle<typeof Quaternion>;
}

/** Where the results go. */
export interface FusionOptions {
  /** Gets the run's totals. */
  readonly tally?: Tally;
  /** A CSV file for the poses. It is replaced if it exists. */
  readonly out?: string;
}

/** The operators of the job, to wire further or to put on a worker. */
export interface Fusion {
  readonly track: OperatorHandle<TrackAttitude>;
  readonly fuse: OperatorHandle<Fuse>;
  readonly control: OperatorHandle<HoldTilt>;
  readonly score: OperatorHandle<Score>;
}

/**
 * Adds the whole job to a graph.
 *
 * ```text
 * imu ──▶ track ──▶ fuse ──┬─▶ control, at 50 Hz
 * frames ────────────▲     ├─▶ score ◀── truth
 *                          └─▶ out
 * ```
 */
export function addFusion(graph: Graph, sensors: Sensors, options: FusionOptions = {}): Fusion {
  const track = graph.op(TrackAttitude, 'track');
  const fuse = graph.op(Fuse, 'fuse', sensors.frames.type);
  const control = graph.op(HoldTilt, 'control');
  const score = graph.op(Score, 'score', options.tally ?? new Tally());

  graph.addFlow(sensors.imu, track.imu);
  graph.addFlow(sensors.frames, fuse.frame);
  // Each attitude sums up all before it. So however long the camera pauses, the oldest can go,
  // and the IMU is never held up.
  graph.addFlow(track.attitude, fuse.attitude, { queuePolicy: 'dropOldest' });
  graph.addFlow(fuse.pose, control.pose);
  graph.addFlow(fuse.pose, score.pose);
  if (sensors.truth) graph.addFlow(sensors.truth, score.truth);
  if (options.out !== undefined) addPoseFile(graph, fuse.pose, options.out);
  return { track, fuse, control, score };
}

/** Writes poses as CSV, under the header `time_ns,qw,qx,qy,qz,imu_samples`. */
export function addPoseFile(graph: Graph, poses: OutputHandle<typeof Pose>, path: string): void {
  const file = graph.op(csvSink(Pose), 'out', {
    path,
    overwrite: true,
    columns: {
      qw: (pose) => pose.orientation.w,
      qx: (pose) => pose.orientation.x,
      qy: (pose) => pose.orientation.y,
      qz: (pose) => pose.orientation.z,
      imu_samples: (pose) => pose.imuSamples,
    },
  });
  graph.addFlow(poses, file.in);
}
