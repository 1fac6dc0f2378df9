import type { BagChannel } from './contents.ts';

const TRANSIENT_LOCAL = /durability: (?:1|transient_local)\b/g;
const LIFESPAN = /lifespan:[\s{]*(?:nsec: \d+[\s,]*)?sec: (\d+)/g;

/** One reliable, transient-local publisher of depth 1, in the form that every rosbag2 reads. */
export const LATCHED_QOS = `- history: 1
  depth: 1
  reliability: 1
  durability: 1
  deadline: {sec: 0, nsec: 0}
  lifespan: {sec: 0, nsec: 0}
  liveliness: 1
  liveliness_lease_duration: {sec: 0, nsec: 0}
  avoid_ros_namespace_conventions: false`;

/** What rosbag2 noted of a topic's publishers: a YAML list with an entry for each. */
export function qosOf({ metadata }: BagChannel): string {
  return metadata.get('offered_qos_profiles') ?? '';
}

/** Whether it is the topic of static transforms, which ROS always latches. */
export function isTfStatic(topic: string): boolean {
  return topic.endsWith('/tf_static');
}

/** Whether a subscriber that comes late gets the channel's last message. */
export function isLatched(channel: BagChannel): boolean {
  const { topic, metadata } = channel;
  if (metadata.get('latching') === '1' || isTfStatic(topic)) return true;
  return qosOf(channel).match(TRANSIENT_LOCAL) !== null;
}

/** How many publishers keep a message of a latched channel, and for how long at most. */
export function latchOf(channel: BagChannel): { publishers: number; lifespanNs: number } {
  const qos = qosOf(channel);
  // Zero stands for the default, which is for ever. Whole seconds are exact enough.
  const lifespans = Array.from(qos.matchAll(LIFESPAN), ([, sec]) => Number(sec) * 1e9 || Infinity);
  return {
    publishers: qos.match(TRANSIENT_LOCAL)?.length ?? 1,
    lifespanNs: lifespans.reduce((a, b) => Math.max(a, b), lifespans[0] ?? Infinity),
  };
}
