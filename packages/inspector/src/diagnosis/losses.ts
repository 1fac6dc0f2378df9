import type { PlannedOperator } from '@hsdk/compile';
import { formatRoughDuration } from '@hsdk/diagnostics';
import type { InputStats } from '@hsdk/runtime';
import type { Diagnosis } from '../live/protocol.ts';
import type { Reading } from '../live/readings.ts';
import { delayerOf, missesTicks, ticksOf } from './bottleneck.ts';
import { describePace } from './holding.ts';
import { lately, type Rule, type RunState } from './run-state.ts';

type Explanation = readonly [because: string, advice: string];

/** Why samples were lost, by the count that grew along with the loss. */
const explanations: readonly (readonly [(stats: InputStats) => number, ...Explanation])[] = [
  [
    ({ refused }) => refused,
    'its inbox was full',
    'Make it faster, or raise the capacity of the inbox.',
  ],
  [
    ({ dropped }) => dropped.expired,
    'they were too old',
    'Shorten the queues and computes upstream, or raise maxStartDelay.',
  ],
  [
    ({ dropped }) => dropped.overflow,
    'its queue was full',
    'Make it faster, or lower the rate upstream; a deeper queue only helps with bursts.',
  ],
  [
    ({ dropped }) => dropped.reset,
    'their stamps stepped back',
    "Check the source's clock, or raise resetAfter.",
  ],
];

const givenUp: Explanation = [
  'it had no room to keep them until they were needed',
  'Give this flow a larger queueDepth.',
];

const itsOrItsLast = ({ isOver }: RunState): string => (isOver ? 'its' : 'its last');

function lossAt(
  run: RunState,
  id: number,
  name: string,
  statsOf: (reading: Reading) => InputStats | undefined,
): Diagnosis | undefined {
  const growth = (count: (stats: InputStats) => number): number =>
    lately(run, (reading) => {
      const stats = statsOf(reading);
      return stats ? count(stats) : 0;
    });
  const lost = growth((stats) => stats.lost);
  if (lost === 0) return undefined;
  const total = Math.max(
    lost,
    growth(({ accepted, refused }) => accepted + refused),
  );
  const [, because, advice] = explanations.find(([count]) => growth(count) > 0) ?? [0, ...givenUp];
  const text = `It ${describePace(run, id)}, and ${name} lost ${lost} of ${itsOrItsLast(run)} ${total} samples because ${because}.`;
  return { status: 'lossy', text, advice };
}

function refusalsAt(run: RunState, output: number): Diagnosis | undefined {
  const refused = lately(run, ({ outputs }) => outputs[output].refused);
  if (refused === 0) return undefined;
  const total = refused + lately(run, ({ outputs }) => outputs[output].emitted);
  return {
    status: 'lossy',
    text: `${run.graph.outputs[output].path} refused ${refused} of ${itsOrItsLast(run)} ${total} emits.`,
    advice:
      'Read the failure that emit() gives: a receiver is full, maxEmitsPerCompute is too low, or the value does not fit.',
  };
}

/** It runs, but has lost samples or had emits refused lately. */
export const losing: Rule = ({ id, path, inputs, outputs, trigger }, run) => {
  let diagnosis: Diagnosis | undefined;
  for (const input of inputs) {
    diagnosis ??= lossAt(run, id, run.graph.inputs[input].path, (it) => it.inputs[input]);
  }
  if ('inbox' in trigger) {
    diagnosis ??= lossAt(run, id, `${path}.${trigger.inbox}`, (it) => it.operators[id].inbox);
  }
  for (const output of outputs) diagnosis ??= refusalsAt(run, output);
  const lost = lately(run, ({ operators }) => operators[id].lost);
  if (diagnosis || lost === 0) return diagnosis;
  return {
    status: 'lossy',
    text: `Its ${run.now.operators[id].topic ? 'topic' : 'source'} has lost ${lost} of ${itsOrItsLast(run)} samples.`,
    advice: 'Read its warnings. Check the link, and whether its receivers keep up.',
  };
};

function adviseOnTicks({ computes }: RunState, { id, trigger }: PlannedOperator): string {
  const periodNs = trigger.kind === 'onClock' ? trigger.periodNs : 0;
  return (computes[id]?.meanNs ?? 0) > periodNs
    ? `That is over its period of ${formatRoughDuration(periodNs)}: make it faster, or lower its rate.`
    : `Its period is ${formatRoughDuration(periodNs)}, so something else delays it: a full queue, another operator on its thread, or a busy machine.`;
}

/** It has missed ticks lately. A few are worth a word only once the run is over. */
export const late: Rule = (operator, run) => {
  const { missed, due } = ticksOf(run, operator.id);
  const isLossy = missesTicks(run, operator.id);
  if (missed === 0 || !(isLossy || run.isOver)) return undefined;
  const cause = delayerOf(run, operator);
  return {
    status: isLossy ? 'lossy' : 'ended',
    text: `It ${describePace(run, operator.id)}, and missed ${missed} of ${itsOrItsLast(run)} ${due} ticks.`,
    advice: cause
      ? `It is delayed by ${cause.path}, which ${describePace(run, cause.id)}.`
      : adviseOnTicks(run, operator),
    cause: cause?.id,
  };
};
