import type { ClockSource, Duration } from '@hsdk/graph';
import { describeValue, isPlainObject, suggest } from '@hsdk/graph/backend';
import type { ObserverSpec } from '../../observe/observer.ts';
import type { TransportSpec } from '../../topics/transport.ts';
import type { DeviceSpec } from './devices/driver.ts';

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
  /** What watches the run: its publications, activations and changes. */
  readonly observers?: readonly ObserverSpec[];
  /** What carries the graph's topics, such as `[ipc()]` from `@hsdk/ipc`. */
  readonly transports?: readonly TransportSpec[];
  /** What holds the tensors that are not in host memory, as in `[webgpu()]`. */
  readonly devices?: readonly DeviceSpec[];
  /** Node's options for each partition's worker, such as a loader; the process's own unless given. */
  readonly workerExecArgv?: readonly string[];
  /** For tests: overwrites a tensor's slot when it is freed. */
  readonly strict?: boolean;
}

/** What an option must be, and the test of that. */
type Rule = [string, (value: unknown) => boolean];

const modules: Rule = [
  'a list such as [{ url, options }]',
  (it) => Array.isArray(it) && it.every((spec) => spec?.url),
];

const rules: Record<keyof RunOptions, Rule> = {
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
  strict: ['true or false', (it) => typeof it === 'boolean'],
};

/** Gives the options that are valid, and refuses each of the others, since no type checker may have run. */
export function readOptions(given: unknown, refuse: (message: string) => void): RunOptions {
  if (!isPlainObject(given)) {
    refuse(`The options of a run must be a plain object, not ${describeValue(given)}.`);
    return {};
  }
  const valid: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(rules, name)) {
      refuse(`A run has no option ${describeValue(name)}${suggest(name, Object.keys(rules))}`);
      continue;
    }
    const [wanted, holds] = rules[name as keyof RunOptions];
    if (value === undefined || holds(value)) valid[name] = value;
    else refuse(`The option ${name} must be ${wanted}, not ${describeValue(value)}.`);
  }
  return valid;
}
