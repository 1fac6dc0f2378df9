import { seconds } from '@hsdk/graph';
import { cameraImuGraph, runJob } from './job.ts';
import { runLive } from './live.ts';
import { checkDistinct, inspectRecording, misuse } from './recording/inspect.ts';
import type { Recording } from './recording/layout.ts';

/** The options of the command, with paths made absolute. */
export interface CameraImuFlags extends Partial<Recording> {
  readonly out?: string;
  /** Runs the simulated rig in real time, for this many seconds. */
  readonly live?: number;
  /** Serves the inspector's page during a live run. */
  readonly inspect?: boolean;
}

/** Does what the command line asks, prints the summary, and gives the exit code. */
export async function runCameraImu(flags: CameraImuFlags): Promise<number> {
  const { imu, frames, truth, out, live } = flags;
  const recording = imu && frames ? { ...flags, imu, frames } : undefined;
  if (!recording && (imu ?? frames ?? truth ?? flags.timeUnit ?? flags.timeZone)) {
    throw misuse('a recording needs both --imu and --frames');
  }
  checkDistinct({ imu, frames, truth, out });
  if (recording) await inspectRecording(recording);
  const { exitCode, summary } = await (live === undefined
    ? runJob((options) => cameraImuGraph(recording, options), out)
    : runLive(seconds(live), flags.inspect));
  console.log(summary);
  if (out !== undefined && exitCode === 0) console.log(`poses        ${out}`);
  return exitCode;
}
