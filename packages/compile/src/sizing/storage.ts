import { limits } from '@hsdk/graph';
import type { Draft } from '../draft/draft.ts';
import type { FlowNode } from '../draft/nodes.ts';
import { sizeRings } from '../partitions/rings.ts';
import { isPlainDriver } from './demand.ts';
import { totalMemory } from './memory.ts';
import { sizePools, totalSlots } from './pools.ts';
import { findTensorJoins, leastTensorDepth, mostTensorDepth } from './tensor-joins.ts';

/** One pool may have this many, so the room that joins get never makes a pool too large. */
const mostSlots = limits.planSlots / 2;

/**
 * Deepens the joins of tensors, and then sizes all queues, rings and pools. Room that nobody asked
 * for must not get a plan rejected, so it is halved until the plan is within its limits.
 */
export function sizeStorage(draft: Draft): void {
  const joins = findTensorJoins(draft);
  const rules = joins.map(({ flow }) => flow.to.evidence.rule);
  for (let share = 1; ; share /= 2) {
    for (const [index, { flow, places, needed }] of joins.entries()) {
      const room = Math.floor(places * share);
      flow.to.depth = Math.max(room, needed);
      flow.to.evidence = { ...flow.to.evidence, rule: room > needed ? 'memory' : rules[index] };
    }
    for (const flow of draft.flows) flow.to.capacity = capacityOf(flow);
    sizeRings(draft);
    sizePools(draft);
    totalMemory(draft);
    const fits = draft.memoryBytes <= limits.planBytes && totalSlots(draft) <= mostSlots;
    if (fits || joins.length === 0 || mostTensorDepth * share <= leastTensorDepth) return;
  }
}

function capacityOf({ view, to }: FlowNode): number {
  const keepsOldest = isPlainDriver(to) || to.role === 'anchor';
  if (keepsOldest && view.queuePolicy === 'blocking') return to.depth;
  const picks = to.selection?.picks;
  return picks === 'span' || picks === 'drain' ? 2 * to.depth : to.depth + 1;
}
