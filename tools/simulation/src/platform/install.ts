import type { ExecutionPlan } from '@hsdk/compile';
import { createAtomics } from './atomics.ts';
import type { EventLoop } from './event-loop.ts';
import { platform } from './runtime.ts';
import { createThreads } from './threads.ts';
import { createAlarm, createTimers } from './timers.ts';

/** Overwrites some properties, and gives the function that puts them back. */
function replace(target: object, values: object): () => void {
  const originals = Object.keys(values).map((key) => [key, Reflect.get(target, key)] as const);
  Object.assign(target, values);
  return () => {
    for (const [key, value] of originals) Reflect.set(target, key, value);
  };
}

/**
 * Has the runtime take its time, turns and threads from `loop`, until the returned function is called.
 * No other code meets the replaced globals, since the loop lets no real task run before it ends.
 */
export function install(loop: EventLoop, plan: ExecutionPlan): () => void {
  const restorers = [
    replace(globalThis, createTimers(loop)),
    replace(performance, { now: loop.read }),
    replace(platform, {
      nextTurn: (callback: () => void) => loop.post(loop.claim(callback), loop.nowMs, callback),
      createAlarm: (ring: () => void) => createAlarm(loop, ring),
      threads: createThreads(loop, plan),
    }),
  ];
  if (plan.graph().partitions.length > 1) restorers.push(replace(Atomics, createAtomics(loop)));
  return () => {
    for (const restore of restorers) restore();
  };
}
