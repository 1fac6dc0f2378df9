import type { OutputNode } from './nodes.ts';

/**
 * How many passes over the outputs, in order or in reverse, it takes to follow every tensor that is
 * forwarded: one, and another for each feedback flow whose tensors go on.
 */
export function forwardingPasses(outputs: readonly OutputNode[]): number {
  const inputs = new Set(outputs.flatMap(({ forwards }) => forwards));
  return 1 + [...inputs].filter(({ flow }) => flow?.view.feedback).length;
}

/** An output, and all those that may carry its tensors on. */
export function carriersOf(output: OutputNode): Set<OutputNode> {
  const carriers = new Set([output]);
  // A Set's iterator also visits what is added meanwhile.
  for (const { flows } of carriers) {
    for (const { to } of flows) for (const next of to.forwardedTo) carriers.add(next);
  }
  return carriers;
}
