import type { PlanGraph } from '@hsdk/compile';
import type { ClockSource } from '@hsdk/graph';
import type { Operators } from './partition/operators.ts';
import { Partition } from './partition/partition.ts';
import type { RunLifecycle } from './run-lifecycle.ts';

/** Completes a run after `duration` on its default clock, or on the wall's if it has none. */
export function completeAfter(
  duration: number,
  lifecycle: RunLifecycle,
  operators: Operators,
  { clocks, operators: planned }: PlanGraph,
  sources: readonly ClockSource[],
): void {
  const complete = (): void => lifecycle.requestDrain('requestedCompleted');
  const id = clocks.find(({ name }) => name === 'default')?.id ?? planned[0]?.clock ?? -1;
  const source = sources[id];
  const isStepped = source?.kind === 'simulated' || source?.kind === 'manual';
  if (isStepped && operators instanceof Partition) {
    // What is due at the very end belongs to the next such span: a second at 100 Hz is 100 ticks.
    operators.afterStart(id, duration, complete);
    return;
  }
  const speed = source?.kind === 'playback' ? source.speed : 1;
  void lifecycle.started.opened.then(() =>
    lifecycle.teardown.after(duration / 1e6 / speed, complete),
  );
}
