import type { DropReason, InputStats } from '@hsdk/runtime';
import type { Reading } from '../live/readings.ts';
import { describePace } from './holding.ts';
import { lately, type Rule } from './scene.ts';

type Loss = DropReason | 'refused';

const meanings: Partial<Record<Loss, readonly [because: string, advice: string]>> = {
  overflow: [
    'its queue was full',
    'Make it faster, or lower the rate upstream; a deeper queue only helps with bursts.',
  ],
  refused: ['its inbox was full', 'Make it faster, or raise the capacity of the inbox.'],
  unmatched: [
    'they aligned with nothing',
    'Widen the window, unless the streams are meant to differ in rate.',
  ],
  rolled: [
    'no candidate came before its history was full',
    'Check that its driver flows, or give this flow a larger queueDepth.',
  ],
  reset: ['their stamps stepped back', "Check the source's clock, or raise resetAfter."],
};

/** It runs, but has lost samples or ticks lately. */
export const losing: Rule = ({ id, path, inputs, trigger }, scene) => {
  const queues: [string, (reading: Reading) => InputStats | undefined][] = inputs.map((input) => [
    scene.graph.inputs[input].path,
    (reading) => reading.inputs[input],
  ]);
  if ('inbox' in trigger) queues.push([`${path}.${trigger.inbox}`, (it) => it.operators[id].inbox]);
  for (const [name, statsOf] of queues) {
    for (const [loss, [because, advice]] of Object.entries(meanings)) {
      const count = lately(scene, (reading) => {
        const stats = statsOf(reading);
        return (loss === 'refused' ? stats?.refused : stats?.dropped[loss as DropReason]) ?? 0;
      });
      if (count === 0) continue;
      const total = lately(
        scene,
        (it) => (statsOf(it)?.accepted ?? 0) + (statsOf(it)?.refused ?? 0),
      );
      const text = `It ${describePace(scene, id)}, and ${name} lost ${count} of its last ${Math.max(count, total)} samples because ${because}.`;
      return { status: 'lossy', text, advice };
    }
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
