import type { PlanGraph, PlannedInput } from '@hsdk/compile';
import type { Edge } from '../../edges/edge.ts';
import { InputQueue } from '../../edges/input-queue.ts';
import type { Node } from '../../kernel/node.ts';
import type { Outlet } from '../../threads/rings/outlet.ts';

/** The flows out of an import, and how far their consumers have come. */
export class ConsumerProgress {
  /** The deepest of their queues. */
  readonly depth: number;
  /** The edges whose samples each make an activation. Any other holds its samples for as long as it likes. */
  private readonly driven: Edge[] = [];

  constructor(graph: PlanGraph, node: Node) {
    const [{ plan, edges }] = node.outputs;
    let depth = 1;
    for (const [index, id] of plan.flows.entries()) {
      const { input, policy } = graph.flows[id];
      depth = Math.max(depth, graph.inputs[input].depth);
      if (drives(graph.inputs[input]) && policy === 'blocking') this.driven.push(edges[index]);
    }
    this.depth = depth;
  }

  /** How many of the latest samples some consumer has yet to finish with. */
  unfinished(): number {
    return this.driven.reduce((most, edge) => Math.max(most, unfinishedOn(edge)), 0);
  }
}

/** Whether each of an input's samples makes an activation. */
export function drives({ role, selector }: PlannedInput): boolean {
  return role === 'anchor' || (role === 'driver' && selector === null);
}

/** How many of an edge's samples its consumer has yet to finish with. */
export function unfinishedOn(edge: Edge): number {
  if (!(edge instanceof InputQueue)) {
    const { depth, writer } = edge as Outlet;
    return Math.max(0, depth - writer.refresh());
  }
  return edge.stats().queued + Number(isInActivation(edge.consumer as Node));
}

/** Whether an operator has begun an activation, and has neither finished it nor recovered from it. */
export function isInActivation({ state, completion }: Node): boolean {
  // One that went on to finish has recovered from its failures.
  const isStoppedEarly = state.isHalted && !state.isFinished;
  const hasFailedSample = isStoppedEarly && completion.failures > 0;
  return hasFailedSample || state.isReading || state.isPending;
}
