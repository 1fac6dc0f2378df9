import { seconds } from '@hsdk/graph';
import type { Inspector } from '@hsdk/inspector';
import type { BagChoice } from './bag/topics.ts';
import { cameraImuGraph, type Inspect, type JobResult, runJob } from './job.ts';
import { runLive } from './live.ts';
import { CSV_FLAGS } from './recording/flags.ts';
import { checkDistinct, inspectRecording, misuse } from './recording/inspect.ts';
import type { Recording } from './recording/layout.ts';

/** The options of the command, with paths made absolute. */
export interface CameraImuFlags extends Partial<Recording>, BagChoice {
  /** A ROS 2 bag, in place of CSV files. */
  readonly bag?: string;
  readonly out?: string;
  /** Whether a file at `out` may be replaced. */
  readonly overwrite?: boolean;
  /** Runs the simulated rig in real time, for this many seconds. */
  readonly live?: number;
  /** Serves the inspector's page during a live run. */
  readonly inspect?: boolean;
}

/** Says what is wrong with a set of flags as such, before any file is looked at. */
export function usageProblem(flags: CameraImuFlags): string | undefined {
  const { bag, imu, frames } = flags;
  if (bag !== undefined) return undefined;
  if (flags.imuTopic ?? flags.framesTopic ?? flags.truthTopic) return 'a topic needs --bag';
  const partial = !(imu && frames) && CSV_FLAGS.some((name) => flags[name] !== undefined);
  return partial ? 'a recording needs both --imu and --frames' : undefined;
}

async function runAsked(flags: CameraImuFlags, inspect?: Inspect): Promise<JobResult> {
  const { bag, imu, frames, truth, out, overwrite, live } = flags;
  // Imported only now, so that the other runs start sooner.
  if (bag !== undefined) return (await import('./bag/bag.ts')).runBag(bag, flags, out, overwrite);
  const recording = imu && frames ? { ...flags, imu, frames } : undefined;
  checkDistinct({ imu, frames, truth, out });
  if (recording) await inspectRecording(recording);
  return live === undefined
    ? runJob((options) => cameraImuGraph(recording, options), out, overwrite)
    : runLive(seconds(live), inspect);
}

/** Does what the command line asks, prints the summary, and gives the exit code. */
export async function runCameraImu(flags: CameraImuFlags): Promise<number> {
  const { out } = flags;
  const problem = usageProblem(flags);
  if (problem !== undefined) throw misuse(problem);
  let inspector: Inspector | undefined;
  const inspect: Inspect = async (plan) => {
    inspector = await (await import('@hsdk/inspector')).openInspector(plan);
    console.error(`inspector: ${inspector.url}`);
    return inspector;
  };
  try {
    const { exitCode, summary } = await runAsked(flags, flags.inspect ? inspect : undefined);
    console.log(summary);
    if (out !== undefined && exitCode === 0) console.log(`poses        ${out}`);
    return exitCode;
  } finally {
    await inspector?.linger(console.error);
    await inspector?.close();
  }
}
