import type { PlanGraph, PlannedFlow } from '@hsdk/compile';

/** A flow of one operator, and the operator at its other end. */
export interface Neighbour {
  readonly flow: PlannedFlow;
  readonly operator: number;
  readonly isUpstream: boolean;
}

/** The flows into an operator, and then those out of it. */
export function neighboursOf(graph: PlanGraph, id: number | undefined): Neighbour[] {
  const { flows, inputs, outputs } = graph;
  const upstream = flows
    .filter(({ input }) => inputs[input].operator === id)
    .map((flow) => ({ flow, operator: outputs[flow.output].operator, isUpstream: true }));
  const downstream = flows
    .filter(({ output }) => outputs[output].operator === id)
    .map((flow) => ({ flow, operator: inputs[flow.input].operator, isUpstream: false }));
  return [...upstream, ...downstream];
}
