import {
  isFixedType,
  isPackedType,
  isTensorType,
  isVarying,
  limits,
  type PayloadType,
} from '@hsdk/graph';
import { MAX_RANK } from '@hsdk/tensor';
import type { Draft } from '../draft/draft.ts';
import type { FlowNode } from '../draft/nodes.ts';

/** A record begins with its sample's capture time, and that of the sample before. */
const stampBytes = 16;
/** Thousands of messages of the largest size would take gigabytes, so their room is bounded. */
const maxArenaBytes = { automatic: 2 ** 24, given: 2 ** 30 };

/** Lays out the shared memory of each flow between two threads. */
export function sizeRings({ flows }: Draft): void {
  for (const flow of flows) {
    if (flow.carry !== 'ring') continue;
    const { from, to, view } = flow;
    const mayDiscard = to.role === 'member' || to.selection !== null;
    flow.ring = {
      // One record is being written while `depth` wait. A power of two lets the counters wrap.
      slots: 2 ** Math.ceil(Math.log2(to.depth + 1)),
      recordBytes: stampBytes + 8 * Math.ceil(payloadBytes(from.port.type) / 8),
      arenaBytes: arenaBytes(flow),
      overlap: view.queuePolicy === 'dropOldest' || mayDiscard ? to.depth + 2 : 0,
    };
  }
}

/** A value itself, with its size if that varies; or a tensor's pool, slot and shape; or where a message lies in the arena. */
function payloadBytes(type: PayloadType): number {
  if (isFixedType(type)) return type.codec.bytes + (isVarying(type.codec) ? 4 : 0);
  return isTensorType(type) ? 4 * (2 + MAX_RANK) : 8;
}

function arenaBytes({ from, to }: FlowNode): number {
  const { type, maxEmitsPerCompute } = from.port;
  if (!isPackedType(type)) return 0;
  // The depths within a replicated stage are the compiler's own choice.
  const isInner = from.operator.part && from.operator.part.stage === to.operator.part?.stage;
  const given = !isInner && (to.evidence.rule === 'flow' || to.evidence.rule === 'input');
  const most = Math.max(limits.burstBytes, type.maxBytes);
  const burst = Math.min(maxEmitsPerCompute * type.maxBytes, most);
  const bound = maxArenaBytes[given ? 'given' : 'automatic'] + burst;
  return Math.min((to.depth + 1) * type.maxBytes, bound);
}
