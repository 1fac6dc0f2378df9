import type { PlannedOperator } from '@hsdk/compile';
import { formatRoughDuration } from '@hsdk/diagnostics';
import type { InputStats } from '@hsdk/runtime';
import type { Verdict } from '../live/protocol.ts';
import type { Reading } from '../live/readings.ts';
import { delayerOf, missesTicks, ticksOf } from './bottleneck.ts';
import { describePace } from './holding.ts';
import { lately, type Rule, type Scene } from './scene.ts';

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

const whose = ({ isOver }: Scene): string => (isOver ? 'its' : 'its last');

function lossAt(
  scene: Scene,
  id: number,
  name: string,
  statsOf: (reading: Reading) => InputStats | undefined,
): Verdict | undefined {
  const growth = (count: (stats: InputStats) => number): number =>
    lately(scene, (reading) => {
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
  const text = `It ${describePace(scene, id)}, and ${name} lost ${lost} of ${whose(scene)} ${total} samples because ${because}.`;
  return { status: 'lossy', text, advice };
}

function refusalsAt(scene: Scene, output: number): Verdict | undefined {
  const refused = lately(scene, ({ outputs }) => outputs[output].refused);
  if (refused === 0) return undefined;
  const total = refused + lately(scene, ({ outputs }) => outputs[output].emitted);
  return {
    status: 'lossy',
    text: `${scene.graph.outputs[output].path} refused ${refused} of ${whose(scene)} ${total} emits.`,
    advice:
      'Read the failure that emit() gives: a receiver is full, maxEmitsPerCompute is too low, or the value does not fit.',
  };
}

/** It runs, but has lost samples or had emits refused lately. */
export const losing: Rule = ({ id, path, inputs, outputs, trigger }, scene) => {
  let verdict: Verdict | undefined;
  for (const input of inputs) {
    verdict ??= lossAt(scene, id, scene.graph.inputs[input].path, (it) => it.inputs[input]);
  }
  if ('inbox' in trigger) {
    verdict ??= lossAt(scene, id, `${path}.${trigger.inbox}`, (it) => it.operators[id].inbox);
  }
  for (const output of outputs) verdict ??= refusalsAt(scene, output);
  const lost = lately(scene, ({ operators }) => operators[id].lost);
  if (verdict || lost === 0) return verdict;
  return {
    status: 'lossy',
    text: `Its ${scene.now.operators[id].topic ? 'topic' : 'source'} has lost ${lost} of ${whose(scene)} samples.`,
    advice: 'Read its warnings. Check the link, and whether its receivers keep up.',
  };
};

function adviseOnTicks({ computes }: Scene, { id, trigger }: PlannedOperator): string {
  const periodNs = trigger.kind === 'onClock' ? trigger.periodNs : 0;
  return (computes[id]?.meanNs ?? 0) > periodNs
    ? `That is over its period of ${formatRoughDuration(periodNs)}: make it faster, or lower its rate.`
    : `Its period is ${formatRoughDuration(periodNs)}, so something else delays it: a full queue, another operator on its thread, or a busy machine.`;
}

/** It has missed ticks lately. A few are worth a word only once the run is over. */
export const late: Rule = (operator, scene) => {
  const { missed, due } = ticksOf(scene, operator.id);
  const isLossy = missesTicks(scene, operator.id);
  if (missed === 0 || !(isLossy || scene.isOver)) return undefined;
  const cause = delayerOf(scene, operator);
  return {
    status: isLossy ? 'lossy' : 'ended',
    text: `It ${describePace(scene, operator.id)}, and missed ${missed} of ${whose(scene)} ${due} ticks.`,
    advice: cause
      ? `It is delayed by ${cause.path}, which ${describePace(scene, cause.id)}.`
      : adviseOnTicks(scene, operator),
    cause: cause?.id,
  };
};
