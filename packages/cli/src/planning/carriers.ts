import type { PlanGraph, PlannedEndpoint } from '@hsdk/compile';
import { schemeOf } from '@hsdk/graph/backend';
import { loadAddOn } from '../add-ons.ts';

/** Says what would carry each endpoint's samples, if the plan were run on this host. */
export async function carriers(graph: PlanGraph): Promise<(endpoint: PlannedEndpoint) => string> {
  const mapped = graph.endpoints ? await mappedEndpoints(graph) : [];
  const problem = mapped.length > 0 ? await sharedMemoryProblem() : undefined;
  return (endpoint) => {
    const scheme = schemeOf(endpoint.uri);
    if (!mapped.includes(endpoint)) return scheme === 'ipc' ? 'socket' : scheme;
    return problem === undefined ? 'shared memory' : `socket; no shared memory: ${problem}`;
  };
}

async function mappedEndpoints(graph: PlanGraph): Promise<PlannedEndpoint[]> {
  const { poolMappings } = await import('@hsdk/runtime/topics');
  return [...poolMappings(graph).values()].flatMap(({ endpoints }) => endpoints);
}

async function sharedMemoryProblem(): Promise<string | undefined> {
  try {
    const addOn = await loadAddOn<typeof import('@hsdk/ipc')>('@hsdk/ipc', 'ipc://');
    return addOn.sharedMemoryProblem();
  } catch (error) {
    return (error as Error).message;
  }
}
