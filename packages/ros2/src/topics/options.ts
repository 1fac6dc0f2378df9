import { fullNodeName, fullTopicName } from '../node/names.ts';
import { checkDomain } from '../node/settings.ts';
import { type CheckedQos, checkQos, type RosQos, type RosQosPreset } from './presets.ts';

/** What publishers and subscribers both take. */
export interface RosTopicOptions {
  /** As `/scan`. Without its first slash, it is in the node's namespace. */
  readonly topic: string;
  /** One of ROS's profiles by name, or the policies that differ from the defaults. */
  readonly qos?: RosQosPreset | RosQos;
  /** The node that it belongs to, as `brain` or `/rover/brain`; `hsdk_` and the process id unless given. */
  readonly node?: string;
  /** `ROS_DOMAIN_ID` unless given. */
  readonly domain?: number;
}

/** The same, checked, and with full names. */
export interface Address {
  readonly topic: string;
  readonly qos: CheckedQos;
  readonly node: string;
  readonly domain: number | undefined;
}

/** The names of {@link RosTopicOptions}. */
export const topicOptionNames = ['topic', 'qos', 'node', 'domain'] as const;

export function addressOf({ topic, qos, node, domain }: RosTopicOptions): Address {
  const fullNode = fullNodeName(node);
  return {
    topic: fullTopicName(topic, fullNode),
    qos: checkQos(qos),
    node: fullNode,
    domain: domain === undefined ? undefined : checkDomain(domain, 'domain'),
  };
}
