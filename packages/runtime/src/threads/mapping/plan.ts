import type { PlanGraph, PlannedEndpoint, PlannedOutput } from '@hsdk/compile';
import { schemeOf } from '@hsdk/graph/backend';

/** A smaller tensor is sent as bytes, which is as quick, and lets several share a frame. */
export const MIN_SHARED_BYTES = 2 ** 16;

/** How a pool takes part in topics that share memory. */
export interface PoolMapping {
  /** The endpoints that its tensors come from or can reach. */
  readonly endpoints: PlannedEndpoint[];
  /** How many of its slots each export may lend to other processes. */
  readonly loansPerExport: number;
  /** The slots that it has for those loans, beyond the plan's. */
  spareSlots: number;
}

/** The pools that may be in shared memory, by output. The plan is the same whether or not they are. */
export function poolMappings(graph: PlanGraph): Map<number, PoolMapping> {
  const mappings = new Map<number, PoolMapping>();
  for (const endpoint of graph.endpoints ?? []) {
    if (schemeOf(endpoint.uri) !== 'ipc' || endpoint.payload.kind !== 'tensor') continue;
    for (const { id, pool } of outputsOf(graph, endpoint)) {
      if (!pool || pool.memory || pool.slotBytes < MIN_SHARED_BYTES) continue;
      const loansPerExport = Math.max(8, Math.min(64, Math.floor(2 ** 30 / pool.slotBytes)));
      const mapping = mappings.get(id) ?? { endpoints: [], loansPerExport, spareSlots: 0 };
      mapping.endpoints.push(endpoint);
      if (endpoint.direction === 'export') mapping.spareSlots += loansPerExport;
      mappings.set(id, mapping);
    }
  }
  return mappings;
}

/** An import's output, or all the outputs whose tensors can reach an export. */
function outputsOf(graph: PlanGraph, endpoint: PlannedEndpoint): Set<PlannedOutput> {
  const { operators, inputs, outputs, flows } = graph;
  const operator = operators[endpoint.operator];
  const feeding = (ids: readonly number[]): PlannedOutput[] =>
    ids.flatMap((id) => outputs[flows[inputs[id].flow ?? -1]?.output] ?? []);
  const found = new Set([
    ...operator.outputs.map((id) => outputs[id]),
    ...feeding(operator.inputs),
  ]);
  for (const { forwards } of found) for (const output of feeding(forwards)) found.add(output);
  return found;
}
