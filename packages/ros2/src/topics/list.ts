import { setTimeout as sleep } from 'node:timers/promises';
import { checkOptions } from '@hsdk/graph/add-on';
import type { Discovery } from '../dds/discovery.ts';
import { rosTopicName, rosTypeName } from '../node/names.ts';
import { Participant } from '../node/participant.ts';
import { checkDomain } from '../node/settings.ts';

/** A ROS topic with one of its types. */
export interface RosTopic {
  /** The topic's name, such as `/imu`. */
  readonly name: string;
  /** Its message type, such as `sensor_msgs/msg/Imu`. */
  readonly type: string;
  /** How many publishers were found. */
  readonly publishers: number;
  /** How many subscribers were found. */
  readonly subscribers: number;
}

/** Discovery has no end that DDS tells of, so it is taken to be over after this long without news. */
const QUIET_MS = 700;
const MAX_MS = 5000;

async function settled(sides: readonly Discovery[]): Promise<void> {
  const startMs = performance.now();
  let newsMs = startMs;
  const noteChange = (): void => {
    newsMs = performance.now();
  };
  const stops = sides.map((it) => it.watch(noteChange));
  while (performance.now() < Math.min(newsMs + QUIET_MS, startMs + MAX_MS)) await sleep(50);
  for (const stop of stops) stop();
}

/** The topics of a domain, sorted by name. It listens for about a second. */
export async function listRosTopics(
  options: { readonly domain?: number } = {},
): Promise<RosTopic[]> {
  checkOptions('listRosTopics()', options, ['domain']);
  const { domain } = options;
  const participant = await Participant.join(
    domain === undefined ? domain : checkDomain(domain, 'domain'),
  );
  const sides = { publishers: participant.publications, subscribers: participant.subscriptions };
  await settled(Object.values(sides));
  const topics = new Map<string, RosTopic>();
  for (const side of ['publishers', 'subscribers'] as const) {
    for (const endpoint of sides[side].endpoints()) {
      const name = rosTopicName(endpoint.topic);
      if (name === undefined) continue;
      const type = rosTypeName(endpoint.type);
      const key = `${name} ${type}`;
      const topic = topics.get(key) ?? { name, type, publishers: 0, subscribers: 0 };
      topics.set(key, { ...topic, [side]: topic[side] + 1 });
    }
  }
  await participant.leave();
  return [...topics].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, topic]) => topic);
}
