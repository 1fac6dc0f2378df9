import type { InputStats } from '@hsdk/runtime';
import type { Verdict } from '../live/protocol.ts';
import type { Reading } from '../live/readings.ts';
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
  const text = `It ${describePace(scene, id)}, and ${name} lost ${lost} of its last ${total} samples because ${because}.`;
  return { status: 'lossy', text, advice };
}

/** It runs, but has lost samples or ticks lately. */
export const losing: Rule = ({ id, path, inputs, trigger }, scene) => {
  let verdict: Verdict | undefined;
  for (const input of inputs) {
    verdict ??= lossAt(scene, id, scene.graph.inputs[input].path, (it) => it.inputs[input]);
  }
  if ('inbox' in trigger) {
    verdict ??= lossAt(scene, id, `${path}.${trigger.inbox}`, (it) => it.operators[id].inbox);
  }
  if (verdict) return verdict;
  const lost = lately(scene, ({ operators }) => operators[id].lost);
  if (lost > 0) {
    return {
      status: 'lossy',
      text: `Its topic has lost ${lost} of its last samples.`,
      advice: 'Read its warnings. Check the link, and whether its receivers keep up.',
    };
  }
  const missed = lately(scene, ({ operators }) => operators[id].missedTicks);
  const ticks = missed + lately(scene, ({ operators }) => operators[id].activations);
  // The odd missed tick is the system's jitter, and the count of them is shown anyway.
  if (missed <= ticks / 10) return undefined;
  return {
    status: 'lossy',
    text: `It ${describePace(scene, id)}, and missed ${missed} of its last ${ticks} ticks.`,
    advice:
      'If that is less than its period, a full queue or another operator on its thread delays it: give the slow one a partition of its own.',
  };
};
