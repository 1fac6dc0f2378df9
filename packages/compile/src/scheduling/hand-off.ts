import type { Draft } from '../draft/draft.ts';
import type { FlowNode } from '../draft/nodes.ts';

function isDirect({ view, from, to }: FlowNode): boolean {
  return (
    view.queuePolicy === 'blocking' &&
    to.role === 'driver' &&
    (from.operator.part ?? to.operator.part) === undefined &&
    to.operator.inputs.length === 1 &&
    to.operator.partition === from.operator.partition
  );
}

/** Marks the flows whose consumer can run straight after its producer, with the same result. */
export function chooseHandOffs({ flows, settings }: Draft): void {
  if (!settings.directHandOff) return;
  for (const flow of flows) if (isDirect(flow)) flow.carry = 'direct';
}
