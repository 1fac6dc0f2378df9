import type { PlanGraph, PlannedEndpoint } from '@hsdk/compile';
import { formatBytes } from '@hsdk/diagnostics';
import type { PoolMapping } from '@hsdk/runtime/topics';
import { loadAddOn } from '../add-ons.ts';

/** Says what would carry each endpoint's samples, if the plan were run on this host. */
export async function carriers(graph: PlanGraph): Promise<(endpoint: PlannedEndpoint) => string> {
  const mapped = [...(await mappingsOf(graph)).values()].flatMap(({ endpoints }) => endpoints);
  const problem = mapped.length > 0 ? await sharedMemoryProblem() : undefined;
  return (endpoint) => {
    const [scheme] = endpoint.uri.split(':');
    if (!mapped.includes(endpoint)) return scheme === 'ipc' ? 'socket' : scheme;
    return problem === undefined ? 'shared memory' : `socket; no shared memory: ${problem}`;
  };
}

/** A line on the memory that the plan does not count, or nothing. */
export async function describeSpareSlots(graph: PlanGraph): Promise<string> {
  let bytes = 0;
  for (const [id, { spareSlots }] of await mappingsOf(graph))
    bytes += spareSlots * (graph.outputs[id].pool?.slotBytes ?? 0);
  if (bytes === 0) return '';
  return `\n        and up to ${formatBytes(bytes)} for the tensors that other processes hold`;
}

async function mappingsOf(graph: PlanGraph): Promise<Map<number, PoolMapping>> {
  // A graph with no topics loads none of their code.
  return graph.endpoints ? (await import('@hsdk/runtime/topics')).poolMappings(graph) : new Map();
}

async function sharedMemoryProblem(): Promise<string | undefined> {
  try {
    const addOn = await loadAddOn<typeof import('@hsdk/ipc')>('@hsdk/ipc', 'ipc://');
    return addOn.sharedMemoryProblem();
  } catch (error) {
    return (error as Error).message;
  }
}
