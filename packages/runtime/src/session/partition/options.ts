import { describeValue, suggest } from '@hsdk/diagnostics';
import type { ClockSource, Duration } from '@hsdk/graph';
import { isPlainObject } from '@hsdk/graph/add-on';
import { bareDuration } from '@hsdk/graph/backend';
import type { ObserverSpec } from '../../observe/observer.ts';
import type { TransportSpec } from '../../topics/transport.ts';
import type { DeviceSpec } from './device-driver.ts';
import type { SimulatedCost } from './simulated-cost.ts';

/** Options of `run` and `runAsync`. */
export interface RunOptions {
  /** Stops the run, without draining, when it aborts. */
  readonly signal?: AbortSignal;
  /**
   * Whether the run handles SIGINT and SIGTERM. `run` does unless this is `'callerManaged'`, and
   * `runAsync` only if it is `'managed'`.
   */
  readonly signalPolicy?: 'managed' | 'callerManaged';
  /** Drains the run after this long on its default clock, which ends it `'requestedCompleted'`. */
  readonly duration?: Duration;
  /** Replaces declared clocks by name, as in `{ default: new SimulatedClock() }`. */
  readonly clocks?: Readonly<Record<string, ClockSource>>;
  /** How long each `compute()` takes in simulated time, by operator, as in `{ planner: ms(80) }`. */
  readonly simulatedCost?: Readonly<Record<string, SimulatedCost>>;
  /** What watches the run: its publications, activations and changes. */
  readonly observers?: readonly ObserverSpec[];
  /** What carries the graph's topics, such as `[ipc()]` from `@hsdk/ipc`. */
  readonly transports?: readonly TransportSpec[];
  /** What holds the tensors that are not in host memory, as in `[webgpu()]`. */
  readonly devices?: readonly DeviceSpec[];
  /** Node's options for each partition's worker, such as a loader; the process's own unless given. */
  readonly workerExecArgv?: readonly string[];
  /** For tests: checks every shared tensor for writes, catches a kept `selectedSample()`, and overwrites freed tensors. */
  readonly strict?: boolean;
}

/** Options of `requestStop`. */
export interface StopOptions {
  readonly drain?: boolean;
  readonly error?: unknown;
}

/** What an option must be, and the test of that. */
type Rule = [string, (value: unknown) => boolean];

const modules: Rule = [
  'a list such as [{ url, options }]',
  (it) => Array.isArray(it) && it.every((spec) => spec?.url),
];

const flag: Rule = ['true or false', (it) => typeof it === 'boolean'];

const runRules: Record<keyof RunOptions, Rule> = {
  signal: ["an AbortSignal, such as a controller's signal", (it) => it instanceof AbortSignal],
  signalPolicy: [
    "'managed' or 'callerManaged'",
    (it) => it === 'managed' || it === 'callerManaged',
  ],
  duration: [
    'a duration above 0, such as seconds(10)',
    (it) => Number.isFinite(it) && Number(it) > 0,
  ],
  clocks: ['an object of clocks by name, such as { default: clock }', isPlainObject],
  simulatedCost: ['an object of durations by operator, such as { planner: ms(80) }', isPlainObject],
  observers: modules,
  devices: modules,
  transports: [
    'a list such as [ipc(), nats()]',
    (it) => Array.isArray(it) && it.every((spec) => spec?.url && spec.scheme),
  ],
  workerExecArgv: [
    "a list such as ['--import', 'tsx']",
    (it) => Array.isArray(it) && it.every((arg) => typeof arg === 'string'),
  ],
  strict: flag,
};

const stopRules: Record<keyof StopOptions, Rule> = { drain: flag, error: ['anything', () => true] };

type Refuse = (message: string) => void;

/** Returns the valid options and reports the others. The caller may be plain JavaScript. */
function read(what: string, rules: Record<string, Rule>, given: unknown, refuse: Refuse): object {
  if (!isPlainObject(given)) {
    refuse(`The options of ${what} must be a plain object, not ${describeValue(given)}.`);
    return {};
  }
  const valid: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(rules, name)) {
      refuse(
        `${what[0].toUpperCase()}${what.slice(1)} has no option ${describeValue(name)}${suggest(name, Object.keys(rules))}`,
      );
      continue;
    }
    const [wanted, holds] = rules[name];
    if (value === undefined || holds(value)) valid[name] = value;
    else refuse(`The option ${name} must be ${wanted}, not ${describeValue(value)}.`);
  }
  return valid;
}

/** The valid options of a run. */
export function readOptions(given: unknown, refuse: Refuse): RunOptions {
  const options: RunOptions = read('a run', runRules, given, refuse);
  const bare = bareDuration('The option duration', options.duration ?? 0, 'wait');
  if (bare) refuse(`${bare}.`);
  return options;
}

/** The valid options of `requestStop`. */
export function readStopOptions(given: unknown, refuse: Refuse): StopOptions {
  return read('a stop', stopRules, given, refuse);
}
