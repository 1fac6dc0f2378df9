import { type GraphSketch, graphs, type OperatorSketch } from '@hsdk/testing';
import fc, { type Arbitrary } from 'fast-check';

/** One graph, and how it is run. */
export interface Case {
  readonly graph: GraphSketch;
  readonly clock: 'simulated' | 'manual' | 'playback';
  /** A stop, asked for after so many events: by the callback that is running, or from outside. */
  readonly stop?: { readonly after: number; readonly drain: boolean; readonly outside: boolean };
  /** How a second run, which must give the same result, differs. It needs a simulated clock. */
  readonly twin: { readonly ranks?: readonly number[]; readonly queued: boolean };
}

const weighted = <T>(...choices: [number, Arbitrary<T>][]): Arbitrary<T> =>
  fc.oneof(
    { withCrossShrink: true },
    ...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })),
  );

/** Takes out what a model cannot follow when it does not know the clock's reading at each choice. */
function forMovingClock(operator: OperatorSketch): OperatorSketch {
  const { maxStartDelay: _, ...contract } = operator.contract;
  const { trigger, inputs } = contract;
  if (trigger.kind === 'onClock') contract.trigger = { startAtMs: 0, ...trigger };
  if (trigger.kind !== 'onAnyInput') return { ...operator, contract };
  return { ...operator, contract: { ...contract, inputs: inputs.map(() => ({})) } };
}

const none = fc.constant(undefined);

/** All that the simulation tries. */
export const cases: Arbitrary<Case> = fc.noBias(
  fc
    .record({
      graph: graphs(),
      clock: weighted<Case['clock']>(
        [93, fc.constant('simulated')],
        [5, fc.constant('manual')],
        [2, fc.constant('playback')],
      ),
      stop: weighted<Case['stop']>(
        [4, none],
        [1, fc.record({ after: fc.nat(100), drain: fc.boolean(), outside: fc.boolean() })],
      ),
      twin: fc.record({
        ranks: weighted<number[] | undefined>(
          [1, none],
          [3, fc.array(fc.nat(9), { minLength: 7, maxLength: 7 })],
        ),
        queued: fc.boolean(),
      }),
    })
    .map((it) => (it.clock === 'playback' ? { ...it, graph: it.graph.map(forMovingClock) } : it)),
);
