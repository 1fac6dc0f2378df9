import { DrainQueue } from '../edges/drain-queue.ts';
import type { InputQueue } from '../edges/input-queue.ts';
import { type Crowding, releaseIfClear } from '../kernel/crowding.ts';
import { Gate } from '../kernel/gate.ts';
import type { Node } from '../kernel/node.ts';
import { isOccupied } from '../kernel/on-its-way.ts';
import { describeWaits, WaitGraph } from './wait-graph.ts';
import { hopelessSides, type LocalWait, tickingInVainFor, waitsOf } from './waits.ts';

/**
 * Looks for waits that nothing can end. Every such cycle passes through an operator that lacks one
 * input while another is full, so the search begins at those. Histories and aligned members on a
 * cycle give up their oldest sample; a cycle with none of those fails the run.
 */
export function resolveDeadlock(crowding: Crowding): void {
  let suspects: Node[] | undefined;
  for (let node = crowding.next(0); node; node = crowding.next(node.plan.id + 1)) {
    if (!node.hold.queues.some(mayStayFull)) continue;
    suspects ??= [];
    suspects.push(node);
  }
  if (suspects === undefined) return;
  const graph = new WaitGraph(suspects, waitsOf);
  const yielding = graph.yielding();
  for (const { queue } of yielding) queue.rolls = true;
  for (const waiter of new Set(yielding.map((wait) => wait.waiter))) {
    if (waiter.hold.isHeld) releaseIfClear(waiter);
  }
  if (yielding.length > 0) {
    // With those waits gone, another cycle may be left, or come to light behind them.
    resolveDeadlock(crowding);
    return;
  }
  const cycle = graph.fatal();
  if (cycle) reportDeadlock(cycle);
}

/** A quick look, with no allocation, that clears nearly every queue that is merely full for now. */
function mayStayFull(queue: InputQueue): boolean {
  if (!queue.needsVerdict || !queue.holds()) return false;
  let node = queue.node;
  if (queue instanceof DrainQueue && node.skipped > 0 && hopelessSides(node).length > 0)
    return true;
  if (isOccupied(node)) return false;
  while (node.drivers.length === 1 && !isOccupied(node)) {
    const { producer } = node.drivers[0].spec;
    if (producer === undefined || producer.gate & Gate.Pending) return false;
    if (!producer.outputSet.hasRoom()) return true;
    node = producer;
  }
  return node.drivers.length > 1 || tickingInVainFor(node).length > 0;
}

function reportDeadlock(cycle: readonly LocalWait[]): void {
  // A wait for a side input only matters because of the full queue that it keeps from draining.
  const story = cycle.flatMap((wait) => {
    const queue = wait.waiter.hold.queues.find((it) => it.node === wait.queue.node && it.holds());
    return wait.kind === 'side' && queue
      ? [{ ...wait, kind: 'room' as const, queue }, wait]
      : [wait];
  });
  const { queue, waiter } = story.find((wait) => wait.queue instanceof DrainQueue) ?? story[0];
  queue.node.reportWith('RUNTIME_DEADLOCK', {
    source: { input: queue.spec.id },
    related: { operator: waiter.plan.id },
    detail: { message: describeWaits(story) },
  });
}
