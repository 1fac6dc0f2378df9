import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { CSV_FLAGS, layoutOptions, withFlags } from './recording/flags.ts';
import type { CameraImuFlags } from './run-command.ts';

/** Whether an error is about the user's files, and so needs no stack. */
function isExpected(error: unknown): error is Error {
  return error instanceof Error && ('token' in error || 'syscall' in error);
}

function liveSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError('It takes a number of seconds, above 0 and up to 86400.');
}

/** The command line of the job. Paths are relative to `folder`. */
export function cameraImuCommand(folder: string = process.cwd()): Command {
  const path = (text: string): string => resolve(folder, text);
  const live = new Option(
    '--live [seconds]',
    'run the rig in real time, with the fusion on a worker, and print latencies',
  )
    .preset('10')
    .argParser(liveSeconds)
    .conflicts(['imu', 'frames', 'truth', 'out']);
  const bag = new Option('--bag <path>', 'a ROS 2 bag: an .mcap file, or its folder')
    .argParser(path)
    .conflicts([...CSV_FLAGS, 'live', 'inspect']);
  const inspect = new Option('--inspect', 'serve a live page of the rig (implies --live 600)')
    .implies({ live: 600 })
    .conflicts(['imu', 'frames', 'truth', 'out']);
  const cameraImu = new Command('camera-imu')
    .description(
      'Fuse a camera and an IMU into one orientation per frame: on a simulated rig, on CSV files, or on a ROS 2 bag.',
    )
    .option('--imu <file>', 'rows of: stamp, gyro x y z (rad/s), accelerometer x y z (m/s^2)', path)
    .option('--frames <file>', "rows that begin with a frame's stamp", path)
    .option('--truth <file>', 'rows of: stamp, position x y z, quaternion w x y z', path)
    .addOption(bag)
    .option('--imu-topic <topic>', "the bag's IMU (default: its only Imu topic)")
    .option('--frames-topic <topic>', "the bag's camera (default: its only Image topic)")
    .option('--truth-topic <topic>', 'a topic of true poses, transforms or odometry')
    .option('--out <file>', 'write the orientations as CSV, once the run has succeeded', path)
    .option('--overwrite', 'replace that file if it is there already')
    .addOption(live)
    .addOption(inspect)
    .action(async (flags: CameraImuFlags, command: Command) => {
      // Loaded only now, so that --help is quick.
      const { runCameraImu, usageProblem } = await import('./run-command.ts');
      try {
        process.exitCode = await runCameraImu(flags);
      } catch (error) {
        if (!isExpected(error)) throw error;
        command.error(`error: ${withFlags(error.message, flags)}`, {
          exitCode: usageProblem(flags) === undefined ? 1 : 2,
        });
      }
    });
  for (const option of layoutOptions()) cameraImu.addOption(option);
  return cameraImu;
}
