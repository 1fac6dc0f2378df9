import { describeValue, suggest } from '@hsdk/diagnostics';
import { Endpoint, fullIdentityOf, TopicImport } from '@hsdk/graph/backend';
import type { Draft } from '../draft/draft.ts';
import type { FlowNode, OperatorNode } from '../draft/nodes.ts';
import type { PlannedEndpoint } from '../plan-graph.ts';
import { conflictsBetween } from './conflicts.ts';

/** Lists the graph's endpoints, settles their names, and checks them against each other. */
export function catalogEndpoints(draft: Draft): void {
  const { operators, endpoints, problems, settings, view } = draft;
  const pinnable: string[] = [];
  const names = new Set<string>();
  for (const operator of operators) {
    const { instance } = operator.built;
    if (!(instance instanceof Endpoint)) continue;
    const endpoint = describe(operator, instance);
    if (endpoint.naming === 'generated') pinnable.push(endpoint.name, endpoint.uri);
    const settled = endpoint.naming === 'generated' ? pin(endpoint, draft) : endpoint;
    if (names.has(settled.name)) {
      const message = `Two endpoints are named '${settled.name}'.`;
      problems.report('ENDPOINT_NAME_DUPLICATE', operator, message, { provided: settled.name });
    }
    names.add(settled.name);
    for (const { token, message, shortfall } of conflictsBetween([settled], endpoints)) {
      problems.report(token, operator, message, shortfall);
    }
    endpoints.push(settled);
  }
  for (const key of Object.keys(settings.endpointPins).sort()) {
    if (pinnable.includes(key)) continue;
    const message = `No endpoint without a name goes by ${describeValue(key)}${suggest(key, pinnable)}`;
    problems.report('ENDPOINT_PIN_UNUSED', view.scopes[0], message, { provided: key });
  }
}

/** The flows of an endpoint's one port. */
export function flowsOf({ inputs, outputs }: OperatorNode): FlowNode[] {
  return outputs[0]?.flows ?? (inputs[0].flow ? [inputs[0].flow] : []);
}

function describe(operator: OperatorNode, instance: Endpoint): PlannedEndpoint {
  const { uri, type, isNamed, group } = instance.spec;
  const direction = instance instanceof TopicImport ? 'import' : 'export';
  const flows = flowsOf(operator);
  const [first] = flows;
  const wiredTo = direction === 'import' ? first?.to.path : first?.from.path;
  // One output may feed several exports, so there the port alone is no name.
  const generated = direction === 'import' ? `to:${wiredTo}` : `from:${wiredTo}:${uri}`;
  return {
    name: isNamed || first === undefined ? operator.path : generated,
    naming: isNamed ? 'given' : 'generated',
    uri,
    direction,
    payload: { kind: type.kind, identity: fullIdentityOf(type) },
    policy: flows.some(({ view }) => view.queuePolicy === 'blocking') ? 'blocking' : 'dropOldest',
    ...(group !== undefined && { group }),
    operator: operator.id,
  };
}

function pin(endpoint: PlannedEndpoint, { settings, operators, problems }: Draft): PlannedEndpoint {
  const { name, uri, direction } = endpoint;
  const { endpointPins, profile } = settings;
  const key = [name, uri].find((it) => Object.hasOwn(endpointPins, it));
  if (key !== undefined) return { ...endpoint, name: endpointPins[key], naming: 'pinned' };
  const need = profile === 'standard' ? 'RECOMMENDED' : 'REQUIRED';
  const message = `The ${direction} of ${uri} has the generated name '${name}'.`;
  problems.report(`ENDPOINT_NAME_GENERATED_PIN_${need}`, operators[endpoint.operator], message, {
    provided: name,
  });
  return endpoint;
}
