import type { ExecutionPlan } from '../execution-plan.ts';
import type { PlanGraph } from '../plan-graph.ts';

/**
 * What a live view leaves out, since it could repeat a sensitive parameter.
 * @internal
 */
export type Withheld = 'text' | 'all';

/** The operators that `holds` is true of, and all that they feed, through feedback too. */
function downstreamOf(graph: PlanGraph, holds: (operator: number) => boolean): Set<number> {
  const reached = new Set(graph.operators.map(({ id }) => id).filter(holds));
  // A Set's iterator also visits what is added meanwhile.
  for (const id of reached) {
    const flows = graph.operators[id].outputs.flatMap((output) => graph.outputs[output].flows);
    for (const flow of flows) reached.add(graph.inputs[graph.flows[flow].input].operator);
  }
  return reached;
}

/**
 * For each output, what must not be shown of its samples.
 * @internal
 */
export function withheldOf(plan: ExecutionPlan): (Withheld | undefined)[] {
  const graph = plan.graph();
  const nearAny = downstreamOf(graph, (id) =>
    graph.operators[id].params.some((it) => it.sensitive),
  );
  const nearNumbers = downstreamOf(graph, (id) => plan.bindings().operators[id].hasNumericSecret);
  return graph.outputs.map(({ operator, payload: { kind, identity } }) => {
    if (nearNumbers.has(operator)) return 'all';
    const canHoldText =
      ['string', 'message', 'local'].includes(kind) || identity.includes('text<=');
    return canHoldText && nearAny.has(operator) ? 'text' : undefined;
  });
}
