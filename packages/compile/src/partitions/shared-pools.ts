import { isTensorType } from '@hsdk/graph';
import type { Draft } from '../draft/draft.ts';
import { forwardingPasses } from '../draft/forwarding.ts';
import type { OutputNode } from '../draft/nodes.ts';

/** Marks the pools whose tensors can reach another thread, be it through forwarding. */
export function sharePools({ outputs }: Draft): void {
  const reached = new Map<OutputNode, Set<number>>();
  for (let passes = forwardingPasses(outputs); passes > 0; passes--) trace(outputs, reached);
}

function trace(outputs: readonly OutputNode[], reached: Map<OutputNode, Set<number>>): void {
  for (const output of outputs.toReversed()) {
    const { type } = output.port;
    if (!isTensorType(type)) continue;
    const threads = new Set([output.operator.partition]);
    for (const { to } of output.flows) {
      threads.add(to.operator.partition);
      for (const next of to.forwardedTo) for (const id of reached.get(next) ?? []) threads.add(id);
    }
    reached.set(output, threads);
    if (threads.size === 1 || !output.pool || (type.spec.memory ?? 'host') !== 'host') continue;
    output.pool = { ...output.pool, sharedBy: [...threads].sort((a, b) => a - b) };
  }
}
