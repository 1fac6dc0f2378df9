import { describeValue } from '@hsdk/diagnostics';
import { type Duration, seconds } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { check } from '../dds/faults.ts';

/** ROS's QoS policies. The history is always "keep last". */
export interface RosQos {
  /** Unless it is given, a publisher is reliable, and a subscriber takes what each publisher offers. */
  readonly reliability?: 'reliable' | 'bestEffort';
  /** `'transientLocal'` is latched. Unless it is given, a publisher is volatile, and a subscriber takes what is offered. */
  readonly durability?: 'volatile' | 'transientLocal';
  /** How many messages may wait; 10 unless given. */
  readonly depth?: number;
  /** The longest time between messages that is offered, or asked for. */
  readonly deadline?: Duration;
  /** For a publisher: how long a message stays worth delivering. */
  readonly lifespan?: Duration;
  /** The liveliness lease that is offered, or asked for. */
  readonly leaseDuration?: Duration;
}

const reliable = { reliability: 'reliable', durability: 'volatile' } as const;
const bestEffort = { reliability: 'bestEffort', durability: 'volatile' } as const;
const latched = { reliability: 'reliable', durability: 'transientLocal' } as const;

const presets = {
  default: { ...reliable, depth: 10 },
  sensorData: { ...bestEffort, depth: 5 },
  latched: { ...latched, depth: 1 },
  clock: { ...bestEffort, depth: 1 },
  services: { ...reliable, depth: 10 },
  parameters: { ...reliable, depth: 1000 },
  parameterEvents: { ...reliable, depth: 1000 },
  rosout: { ...latched, depth: 1000, lifespan: seconds(10) },
  systemDefault: { ...reliable, depth: 1 },
  bestAvailable: { depth: 10 },
} satisfies Record<string, RosQos>;

/** The name of one of ROS's QoS profiles. */
export type RosQosPreset = keyof typeof presets;

/** QoS that has been checked, with a number for each quantity. */
export type CheckedQos = RosQos & Required<Omit<RosQos, 'reliability' | 'durability'>>;

const MAX_DEPTH = 1_000_000;

function checkDuration(name: string, value: unknown = Number.POSITIVE_INFINITY): Duration {
  if (typeof value === 'number' && value >= 1e5) return value as Duration;
  throw check.error(
    `qos.${name} is ${describeValue(value)}; give a duration of 0.1 ms or more, such as ms(100)`,
  );
}

/** Checks a preset's name or a set of policies, and fills in the defaults. */
export function checkQos(given: RosQosPreset | RosQos = {}): CheckedQos {
  if (typeof given === 'string') check.optionalChoice('qos', given, Object.keys(presets));
  const qos: RosQos = typeof given === 'string' ? presets[given] : given;
  checkOptions('qos', qos, [
    'reliability',
    'durability',
    'depth',
    'deadline',
    'lifespan',
    'leaseDuration',
  ]);
  const { reliability, durability, depth = 10 } = qos;
  check.optionalChoice('qos.reliability', reliability, ['reliable', 'bestEffort']);
  check.optionalChoice('qos.durability', durability, ['volatile', 'transientLocal']);
  check.integer('qos.depth', depth, 1, MAX_DEPTH);
  return {
    reliability,
    durability,
    depth,
    deadline: checkDuration('deadline', qos.deadline),
    lifespan: checkDuration('lifespan', qos.lifespan),
    leaseDuration: checkDuration('leaseDuration', qos.leaseDuration),
  };
}
