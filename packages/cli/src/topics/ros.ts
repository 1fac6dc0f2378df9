import { loadAddOn } from '../add-ons.ts';
import { usageError } from '../failure/command-error.ts';
import type { ReadFlags } from '../flags.ts';
import { readText } from '../pipeline/files.ts';
import { interruptible } from './client.ts';
import type { SampleHandler } from './read.ts';

/** Enough for a burst, and few enough frames to hold while the output is blocked. */
const DEPTH = 100;

/** Gives each message of a ROS topic to `take`, until the command ends. */
export async function readRosTopic(
  topic: string,
  flags: ReadFlags,
  take: SampleHandler,
  decode: boolean,
): Promise<void> {
  if (flags.blocking)
    throw usageError('--blocking is not for ROS topics, whose publishers wait for nobody');
  const { watchRosTopic } = await loadAddOn<typeof import('@hsdk/ros2')>(
    '@hsdk/ros2',
    `the ROS topic ${topic}`,
  );
  const file = flags.definition;
  const definition = file === undefined ? file : readText(file);
  const options = { topic, definition, decode, qos: { depth: DEPTH }, ...interruptible() };
  let count = 0;
  for await (const sample of watchRosTopic(options)) {
    await take(sample, sample.type);
    if (++count === flags.count) return;
  }
}
