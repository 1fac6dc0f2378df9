import { formatBytes } from '@hsdk/diagnostics';
import { isFixedType, limits } from '@hsdk/graph';
import type { Draft } from '../draft/draft.ts';
import { InputNode, type OutputNode } from '../draft/nodes.ts';

// Each place in a queue has a capture time and a sequence, and its value or a reference to it.
const stampBytes = 16;
const referenceBytes = 8;

function bytesOf(node: InputNode | OutputNode): number {
  if (!(node instanceof InputNode)) return node.pool ? node.pool.slots * node.pool.slotBytes : 0;
  const { type } = node.port;
  const ring = node.flow?.ring;
  const shared = ring ? (ring.slots + 1) * ring.recordBytes + ring.arenaBytes : 0;
  const valueBytes = isFixedType(type) ? type.codec.bytes : referenceBytes;
  return node.capacity * (stampBytes + valueBytes) + shared;
}

function describeUse(node: InputNode | OutputNode): string {
  const store = node instanceof InputNode ? 'queue' : 'pool';
  const size = node instanceof InputNode ? `depth ${node.depth}` : `${node.pool?.slots} slots`;
  return `the ${store} of ${node.path} (${size}) takes ${formatBytes(bytesOf(node))}`;
}

/** Adds up all pools, rings and queues. */
export function totalMemory(draft: Draft): void {
  const ports = [...draft.inputs, ...draft.outputs];
  draft.memoryBytes = ports.reduce((sum, node) => sum + bytesOf(node), 0);
}

/** Names the largest pool or queue of a plan that takes too much memory. */
export function checkMemory(draft: Draft): void {
  const total = draft.memoryBytes;
  if (total <= limits.planBytes) return;
  const ports = [...draft.inputs, ...draft.outputs];
  const largest = ports.reduce((a, b) => (bytesOf(b) > bytesOf(a) ? b : a));
  const message =
    `The plan needs ${formatBytes(total)}, and the limit is ${formatBytes(limits.planBytes)}; ` +
    `${describeUse(largest)}.`;
  const shortfall = { required: total, provided: limits.planBytes };
  draft.problems.report('GRAPH_MEMORY_LIMIT_EXCEEDED', largest, message, shortfall);
}
