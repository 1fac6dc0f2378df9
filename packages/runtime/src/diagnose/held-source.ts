import type { PlanGraph } from '@hsdk/compile';
import { formatDuration } from '@hsdk/graph';
import type { Node } from '../kernel/node.ts';
import { justAfter } from '../time/next-time.ts';
import { Timer } from '../time/timer-queue.ts';
import { waitsOf } from './waits.ts';

/** How long an operator may be held or starved before a warning says why. */
export const WARN_AFTER_NS = 1e9;

/** Warns, once, if a source on a clock or timer is held by a full input for over a second. */
export function watchHeldSource(graph: PlanGraph, source: Node): void {
  const { clock, backpressure } = source;
  const since = new Float64Array(1);
  const arm = (): void => {
    timer.time = justAfter(since[0] + WARN_AFTER_NS);
    clock.backgroundTimers.set(timer);
  };
  const timer = new Timer(source.plan.id, () => {
    const heldNs = clock.reading - since[0];
    if (!backpressure.isHeld) return;
    if (heldNs <= WARN_AFTER_NS) return arm();
    backpressure.onHeld = undefined;
    const input = graph.inputs[waitsOf(source).heldBy[0]];
    const where = input ? `${input.path}, which is full at ${input.depth}` : 'a full queue';
    source.reportWith('RUNTIME_SOURCE_HELD', {
      related: input && { operator: input.operator, input: input.id },
      detail: {
        message: `${source.path} has been held for ${formatDuration(heldNs)} by ${where}.`,
      },
    });
  });
  backpressure.onHeld = () => {
    clock.refresh();
    since[0] = clock.reading;
    if (timer.index < 0) arm();
  };
}
