import { describeValue, RuntimeError } from '@hsdk/diagnostics';
import { type Duration, limits, seconds } from '@hsdk/graph';
import { bareDuration, checkOptions, isPlainObject } from '@hsdk/graph/add-on';
import { captureValue } from '@hsdk/graph/backend';

const profiles = ['standard', 'robotics', 'realtime'] as const;

/** How strict the compiler is. */
export type Profile = (typeof profiles)[number];

/** Options of {@link compile}. */
export interface CompileOptions {
  /** `'standard'` unless given. */
  readonly profile?: Profile;
  /** The factor by which a queue is deeper than its rate and horizon need; 2 unless given. */
  readonly headroom?: number;
  /** The delay or gap that automatic depths allow for; 5 s unless given. */
  readonly slack?: Duration;
  /** The most threads that may hold operators, the caller's included; 64 unless given. */
  readonly maxPartitions?: number;
  /** Names for the endpoints that were given none, by URI or by generated name. */
  readonly endpointPins?: Readonly<Record<string, string>>;
  /** With `false`, every flow goes through the scheduler. Results are the same either way. */
  readonly directHandOff?: boolean;
}

/** Options with their defaults filled in. */
export type Settings = Required<CompileOptions>;

interface OptionRule<T> {
  readonly fallback: T;
  readonly wanted: string;
  readonly accepts: (value: T) => boolean;
}

const rules: { readonly [K in keyof Settings]: OptionRule<Settings[K]> } = {
  profile: {
    fallback: 'standard',
    wanted: profiles.map((name) => `'${name}'`).join(' or '),
    accepts: (value) => profiles.includes(value),
  },
  headroom: {
    fallback: 2,
    wanted: 'a number, 1 or more',
    accepts: (value) => Number.isFinite(value) && value >= 1,
  },
  slack: {
    fallback: seconds(5),
    wanted: 'a duration such as seconds(5)',
    accepts: (value) =>
      Number.isSafeInteger(value) && value >= 0 && !bareDuration('slack', value, 'wait'),
  },
  maxPartitions: {
    fallback: 64,
    wanted: 'a whole number, 1 or more',
    accepts: (value) => Number.isSafeInteger(value) && value >= 1,
  },
  endpointPins: {
    fallback: Object.freeze({}),
    wanted: "an object of names, such as { 'ipc://imu': 'imu' }",
    accepts: (value) => isPlainObject(value) && Object.values(value).every(isEndpointName),
  },
  directHandOff: {
    fallback: true,
    wanted: 'true or false',
    accepts: (value) => typeof value === 'boolean',
  },
};

function isEndpointName(name: unknown): boolean {
  return typeof name === 'string' && name.length <= limits.nameLength && /^[^\p{C}]+$/u.test(name);
}

/** Checks the options, and fills in their defaults. */
export function settle(options: CompileOptions): Settings {
  const known = Object.keys(rules) as (keyof Settings)[];
  checkOptions('compile()', options, known);
  const entries = known.map((name) => {
    const { fallback, wanted, accepts } = rules[name] as OptionRule<unknown>;
    const { [name]: value = fallback } = options;
    if (!accepts(value)) {
      const message = `compile() needs ${name} to be ${wanted}, not ${describeValue(value)}`;
      throw new RuntimeError('InvalidArgument', message, { token: 'GRAPH_OPTION_INVALID' });
    }
    // A copy, since a worker compiles with these options again.
    return [name, captureValue(value, name)];
  });
  return Object.fromEntries(entries);
}
