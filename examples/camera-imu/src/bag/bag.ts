import { dirname, join } from 'node:path';
import { escapeControls } from '@hsdk/diagnostics';
import { Graph, SimulatedClock } from '@hsdk/graph';
import { type Bag, openBag } from '@hsdk/mcap';
import { addFusion, type FusionOptions, type Sensors } from '../fusion.ts';
import { type JobResult, runJob } from '../job.ts';
import { checkDistinct } from '../recording/inspect.ts';
import { FromRosImu, FromRosPlacement, type Placement } from './from-ros.ts';
import { type BagChoice, chooseTopics } from './topics.ts';

/** Adds a source for the sensors in a ROS 2 bag. It needs a simulated or playback clock. */
export function addBag(graph: Graph, bag: Bag, choice: BagChoice = {}): Sensors {
  const names = chooseTopics(bag, choice);
  const topics = { imu: bag.imu(names.imu), frames: bag.stamps(names.frames) };
  const truth =
    choice.truthTopic === undefined ? undefined : bag.decoded<Placement>(choice.truthTopic);
  const { out } = graph.op(bag.source({ ...topics, ...(truth && { truth }) }), 'bag');

  const imu = graph.op(FromRosImu, 'imu', names.imu);
  graph.addFlow(out.imu, imu.in);
  if (!truth || !out.truth) return { frames: out.frames, imu: imu.out };
  const tracker = graph.op(FromRosPlacement, 'truth', truth.name, truth.type);
  graph.addFlow(out.truth, tracker.in);
  return { frames: out.frames, imu: imu.out, truth: tracker.out };
}

/** Runs the job on a bag, on simulated time. */
export async function runBag(
  path: string,
  choice: BagChoice,
  out?: string,
  overwrite?: boolean,
): Promise<JobResult> {
  const bag = await openBag(path);
  for (const file of [...bag.files, join(dirname(bag.files[0]), 'metadata.yaml')])
    checkDistinct({ bag: file, out });
  const { imu, frames } = chooseTopics(bag, choice);
  const build = (options: FusionOptions): Graph => {
    const graph = new Graph('camera-imu', { defaultClock: new SimulatedClock() });
    addFusion(graph, addBag(graph, bag, choice), options);
    return graph;
  };
  const { exitCode, summary } = await runJob(build, out, overwrite);
  return { exitCode, summary: `topics       ${escapeControls(`${frames}, ${imu}`)}\n${summary}` };
}
