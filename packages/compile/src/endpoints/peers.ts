import { createDiagnostic, type Diagnostic } from '@hsdk/diagnostics';
import type { ExecutionPlan } from '../execution-plan.ts';
import { planFormat } from '../plan/document.ts';
import { parseDocument, refuseDocument } from '../plan/read-document.ts';
import type { PlannedEndpoint } from '../plan-graph.ts';
import { conflictsBetween } from './conflicts.ts';

const catalogFormat = 'hsdk-endpoints/1';

/** A plan's endpoints, as plain data to save as JSON and give to a peer. */
export interface EndpointCatalog {
  /** Marks the data as a catalog, and gives its version. */
  readonly format: typeof catalogFormat;
  /** The graph's name. */
  readonly name: string;
  /** The topics that the graph imports and exports. */
  readonly endpoints: readonly PlannedEndpoint[];
}

/** What a plan imports and exports. */
export function endpointCatalog(plan: ExecutionPlan): EndpointCatalog {
  const { name, endpoints = [] } = plan.graph();
  return { format: catalogFormat, name, endpoints };
}

function refuse(reason: string): never {
  refuseDocument(
    `the peer's catalog cannot be read: ${reason}; pass a plan, its json(), or its endpointCatalog()`,
  );
}

function isEndpoint(it: PlannedEndpoint | null): boolean {
  const texts = [it?.name, it?.uri, it?.payload?.identity];
  return (
    texts.every((text) => typeof text === 'string') &&
    (it?.direction === 'import' || it?.direction === 'export')
  );
}

function endpointsOf(peer: ExecutionPlan | EndpointCatalog | string): readonly PlannedEndpoint[] {
  const given = typeof peer === 'string' ? parseDocument(peer, refuse) : peer;
  const isPlan = typeof (given as ExecutionPlan)?.graph === 'function';
  const catalog = isPlan ? endpointCatalog(given as ExecutionPlan) : (given as EndpointCatalog);
  if (![catalogFormat, planFormat].includes(catalog?.format))
    refuse(`its format is not "${catalogFormat}"`);
  const { endpoints = [] } = catalog;
  if (Array.isArray(endpoints) && endpoints.every(isEndpoint)) return endpoints;
  refuse('an endpoint lacks its name, uri, direction or payload');
}

/**
 * Checks a plan's topics against a peer's: its plan, its catalog, or the JSON text of either. Gives
 * an error for each topic on which they disagree, whose ids are those of `plan.graph()`.
 */
export function checkEndpoints(
  plan: ExecutionPlan,
  peer: ExecutionPlan | EndpointCatalog | string,
): Diagnostic[] {
  const conflicts = conflictsBetween(endpointCatalog(plan).endpoints, endpointsOf(peer));
  return Array.from(conflicts, ({ endpoint: { operator }, token, message, shortfall }) => {
    const operatorPath = plan.graph().operators[operator].path;
    const { location } = plan.bindings().operators[operator].site;
    return createDiagnostic(token, {
      ...shortfall,
      source: { operator },
      detail: { message, operatorPath, location },
    });
  });
}
