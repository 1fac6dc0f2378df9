import { type GraphSketch, graphs, type OperatorSketch, type Step } from '@hsdk/testing';
import fc, { type Arbitrary } from 'fast-check';
import type { Timing } from '../platform/event-loop.ts';

/** A call of `session.restart()`. */
export interface Restart {
  readonly operator: number;
  /** How many events come first: of the whole run if it is `outside`, or else of that operator. */
  readonly after: number;
  /** Whether it is made between callbacks, and not by the operator's own. */
  readonly outside: boolean;
}

/** One graph, and how it is run. */
export interface Case {
  readonly graph: GraphSketch;
  /** Partitions have threads of their own only on a playback clock. */
  readonly clock: 'simulated' | 'manual' | 'playback';
  /** Of a playback clock; 1 unless given. */
  readonly speed?: number;
  readonly timing: Timing;
  /** A stop, asked for after so many events: by the callback that is running, or from outside. */
  readonly stop?: { readonly after: number; readonly drain: boolean; readonly outside: boolean };
  readonly restarts?: readonly Restart[];
  /** How a second run, which must give the same result, differs. It needs a simulated clock. */
  readonly twin: { readonly ranks?: readonly number[]; readonly queued: boolean };
}

const MAX_OPERATORS = 7;

const weighted = <T>(...choices: [number, Arbitrary<T>][]): Arbitrary<T> =>
  fc.oneof(
    { withCrossShrink: true },
    ...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })),
  );

const forEachOperator = <T>(choice: Arbitrary<T>): Arbitrary<T[]> =>
  fc.array(choice, { minLength: MAX_OPERATORS, maxLength: MAX_OPERATORS });

const none = fc.constant(undefined);

/** Takes out what a model cannot follow when it does not know the clock's reading at each choice. */
function forMovingClock(operator: OperatorSketch): OperatorSketch {
  const { maxStartDelay: _, ...contract } = operator.contract;
  const { trigger, inputs } = contract;
  if (trigger.kind === 'onClock') contract.trigger = { startAtMs: 0, ...trigger };
  if (trigger.kind !== 'onAnyInput') return { ...operator, contract };
  return { ...operator, contract: { ...contract, inputs: inputs.map(() => ({})) } };
}

const failures = fc.record({
  attempts: fc.constantFrom(3, 1, 2),
  backoffMs: fc.constantFrom(100, 0, 300, 1500),
  steps: fc.constantFrom<Step[]>(
    [{}, { ends: 'throwing' }],
    [{ ends: 'throwing', emits: [0, 0] }, {}, {}],
    [{}, { ends: 'throwing', waits: 100 }, { ends: 'throwing' }],
    [{}, {}, { ends: 'throwing', waits: 'promise' }],
  ),
});

type Drawn<Choice> = Choice extends Arbitrary<infer T> ? T : never;
type Failures = Drawn<typeof failures>;

/** Makes an operator throw now and then, and be restarted for it. */
function failing(operator: OperatorSketch, { steps, ...policy }: Failures): OperatorSketch {
  const contract = { ...operator.contract, restartOnFailure: policy };
  return { ...operator, contract, steps: [...steps, ...operator.steps] };
}

const restarts = fc.record({
  failures: forEachOperator(weighted<Failures | undefined>([3, none], [1, failures])),
  calls: fc.array(
    fc.record({ operator: fc.nat(MAX_OPERATORS - 1), after: fc.nat(40), outside: fc.boolean() }),
    { maxLength: 3 },
  ),
});

const partitions = forEachOperator(fc.constantFrom(undefined, 'a', 'b'));

/** Where and on which clock a graph runs. */
const settings = weighted<Pick<Case, 'clock' | 'speed'> & { partitions?: (string | undefined)[] }>(
  [66, fc.constant({ clock: 'simulated' })],
  [4, fc.constant({ clock: 'manual' })],
  [2, fc.constant({ clock: 'playback', speed: 1000 })],
  [
    28,
    fc.record({ clock: fc.constant('playback'), speed: fc.constantFrom(20, 3, 300), partitions }),
  ],
);

const choices = {
  settings,
  timing: fc.record({
    seed: fc.nat(9999),
    stepMs: fc.constantFrom(0.002, 0.005, 0.02),
    preemptPercent: fc.constantFrom(0, 2, 10, 40),
    stallPercent: fc.constantFrom(0, 2, 10),
  }),
  stop: weighted<Case['stop']>(
    [4, none],
    [1, fc.record({ after: fc.nat(100), drain: fc.boolean(), outside: fc.boolean() })],
  ),
  restarts: weighted<Drawn<typeof restarts> | undefined>([3, none], [1, restarts]),
  twin: fc.record({
    ranks: weighted<number[] | undefined>([1, none], [3, forEachOperator(fc.nat(9))]),
    queued: fc.boolean(),
  }),
};

const casesOn = (sketches: Arbitrary<GraphSketch>): Arbitrary<Case> =>
  fc.noBias(
    fc
      .record({ graph: sketches, ...choices })
      .map(({ graph: drawn, settings: { partitions, ...clock }, restarts, ...rest }) => {
        const graph = drawn.map((plain, index) => {
          const [failures, partition] = [restarts?.failures[index], partitions?.[index]];
          const timed = clock.clock === 'playback' ? forMovingClock(plain) : plain;
          const operator = failures ? failing(timed, failures) : timed;
          return partition ? { ...operator, partition } : operator;
        });
        const calls = restarts?.calls.map((it) => ({
          ...it,
          operator: it.operator % graph.length,
        }));
        return { graph, ...clock, restarts: calls, ...rest };
      }),
  );

/** All that the simulation tries: graphs without loops, and graphs with them. */
export const cases: Arbitrary<Case> = casesOn(graphs());
export const loopCases: Arbitrary<Case> = casesOn(graphs({ maxFeedback: 2 }));

/** Whether a case's operators are on more than one thread. */
export function hasThreads({ graph, clock }: Case): boolean {
  return clock === 'playback' && graph.some(({ partition }) => partition !== undefined);
}
