import type { DropReason, InputStats, RunStats } from '@hsdk/runtime';
import type { Actor } from './actor.ts';
import { check } from './fault.ts';
import type { Inlet } from './inlet.ts';

function checkInput(inlet: Inlet, counts: InputStats, disposed: boolean): void {
  const { path, depth, consumer, drives } = inlet.is;
  const { accepted, delivered, queued, highWater, dropped } = counts;
  const expect = (holds: boolean, what: string, right?: number): void =>
    check(holds, () => `${path}: ${what} ${right ?? ''}, but it counts ${JSON.stringify(counts)}`);
  let lost = 0;
  for (const reason in dropped) lost += dropped[reason as DropReason];
  expect(accepted === delivered + queued + lost, 'accepted must be delivered + queued + dropped');
  expect(accepted === inlet.accepted, 'it was sent', inlet.accepted);
  expect(delivered === inlet.delivered.size, 'its operator saw', inlet.delivered.size);
  // A queue that gives up its oldest keeps what a predicate is reading beside its depth.
  const reading = consumer.busy === 'predicate' ? inlet.inUse.length : 0;
  expect(highWater <= depth && queued <= depth + reading, 'its depth is', depth);
  expect(inlet.blocks ? dropped.overflow === 0 : dropped.rolled === 0, 'the reason is wrong');
  expect(dropped.rolled === 0 || inlet.mayHaveRolled, 'it had to hold its producer');
  if (disposed) expect(queued === 0, 'the run has ended');
  if (disposed || consumer.mayHaveEnded) return;
  expect(dropped.unread === 0, 'its operator is still reading');
  if (inlet.isHistory) return;
  const waiting = inlet.waiting.length + (drives ? reading : 0);
  expect(queued === waiting, 'its queue has', waiting);
  for (const reason of ['overflow', 'rolled', 'unmatched', 'reset'] as const) {
    expect(dropped[reason] === (inlet.dropped[reason] ?? 0), reason, inlet.dropped[reason] ?? 0);
  }
}

/** Checks a run's counts against the model's. Once it is `disposed`, all must have been given back. */
export function checkCounts(actors: readonly Actor[], stats: RunStats, disposed: boolean): void {
  for (const { name, activations, inlets } of actors) {
    const counted = stats.operators[name].activations;
    check(counted === activations, () => `${name} ran ${activations} times, not ${counted}`);
    for (const inlet of inlets) checkInput(inlet, stats.inputs[inlet.is.path], disposed);
  }
  if (!disposed) return;
  for (const [path, { pool }] of Object.entries(stats.outputs)) {
    check(pool?.available === pool?.slots, () => `${path} ends with ${JSON.stringify(pool)}`);
  }
}
