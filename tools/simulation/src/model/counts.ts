import type { DropReason, InputStats, RunStats } from '@hsdk/runtime';
import type { Actor } from './actor.ts';
import { check, Fault } from './fault.ts';
import type { Inlet } from './inlet.ts';

const show = JSON.stringify;

type Expect = (holds: boolean, what: string, right?: number) => void;

/** Checks that an input's counts add up, and gives a function by which to check more of them. */
export function checkBalance(path: string, counts: InputStats, sent: number, seen: number): Expect {
  const { accepted, delivered, queued, dropped } = counts;
  const expect: Expect = (holds, what, right) => {
    if (!holds) throw new Fault(`${path}: ${what} ${right ?? ''}, but it counts ${show(counts)}`);
  };
  let gone = 0;
  for (const reason in dropped) gone += dropped[reason as DropReason];
  expect(accepted === delivered + queued + gone, 'accepted must be delivered + queued + dropped');
  expect(accepted === sent, 'it was sent', sent);
  expect(delivered === seen, 'its operator saw', seen);
  return expect;
}

/** Checks that every tensor has been given back. */
export function checkPools({ outputs }: RunStats): void {
  for (const [path, { pool }] of Object.entries(outputs)) {
    check(pool?.available === pool?.slots, () => `${path} ends with ${show(pool)}`);
  }
}

function checkInput(inlet: Inlet, counts: InputStats, disposed: boolean): void {
  const { path, depth, consumer, drives } = inlet.is;
  const { queued, highWater, dropped } = counts;
  const expect = checkBalance(path, counts, inlet.accepted, inlet.delivered.size);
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
  if (disposed) checkPools(stats);
}
