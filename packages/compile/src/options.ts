import { type Duration, limits, seconds } from '@hsdk/graph';
import { checkOptions, isPlainObject, OptionChecker } from '@hsdk/graph/add-on';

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

const check: OptionChecker = new OptionChecker('GRAPH_OPTION_INVALID');

function isEndpointName(name: unknown): boolean {
  return typeof name === 'string' && name.length <= limits.nameLength && /^[^\p{C}]+$/u.test(name);
}

/** Checks the options, and fills in their defaults. */
export function resolveOptions(options: CompileOptions): Settings {
  checkOptions('compile()', options, [
    'profile',
    'headroom',
    'slack',
    'maxPartitions',
    'endpointPins',
    'directHandOff',
  ]);
  const { profile = 'standard', headroom = 2, slack = seconds(5) } = options;
  const { maxPartitions = 64, endpointPins = {}, directHandOff = true } = options;
  check.choice('profile', profile, profiles);
  check.that(Number.isFinite(headroom) && headroom >= 1, 'headroom', headroom, '1 or more');
  check.that(Number.isSafeInteger(slack) && slack >= 0, 'slack', slack, 'a duration, 0 or more');
  check.duration('slack', slack, 'wait');
  check.integer('maxPartitions', maxPartitions, 1, Number.MAX_SAFE_INTEGER);
  if (!isPlainObject(endpointPins) || !Object.values(endpointPins).every(isEndpointName))
    check.refuse(
      'endpointPins',
      endpointPins,
      "an object of names, such as { 'ipc://imu': 'imu' }",
    );
  check.choice('directHandOff', directHandOff, [true, false]);
  // A copy, since a worker compiles with these options again.
  const pins = Object.freeze({ ...endpointPins });
  return { profile, headroom, slack, maxPartitions, endpointPins: pins, directHandOff };
}
