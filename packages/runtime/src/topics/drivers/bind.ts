import type { PlanGraph } from '@hsdk/compile';
import { Endpoint, type TopicExport, TopicImport } from '@hsdk/graph/backend';
import type { Node } from '../../kernel/node.ts';
import type { MappedPool } from '../../threads/mapping/mapped-pool.ts';
import { loadTransport } from '../load.ts';
import type { TransportSpec } from '../transport.ts';
import { ExportDriver } from './export-driver.ts';
import { ImportDriver } from './import-driver.ts';

/** Gives each endpoint among these operators its driver, or reports that nothing carries its topic. */
export async function bindEndpoints(
  graph: PlanGraph,
  nodes: readonly Node[],
  host: { readonly transports: readonly TransportSpec[]; hasFailed(): boolean },
  draining: AbortSignal,
): Promise<void> {
  const { transports, hasFailed } = host;
  for (const endpoint of graph.endpoints ?? []) {
    const node = nodes.find(({ plan }) => plan.id === endpoint.operator);
    const operator = node?.built.instance;
    if (node === undefined || !(operator instanceof Endpoint)) continue;
    const transport = await loadTransport(endpoint.uri, transports).catch((error) =>
      node.report('TOPIC_TRANSPORT_UNAVAILABLE', {}, error),
    );
    if (!transport) return;
    const report = node.reportWith.bind(node);
    const parts = { graph, endpoint, node, transport, report, draining, hasFailed };
    operator.driver =
      operator instanceof TopicImport
        ? new ImportDriver(operator, parts)
        : new ExportDriver(operator as TopicExport, parts);
  }
}

/** Lets these pools map memory, if their topics' transport can. */
export async function bindMappers(
  pools: readonly MappedPool[],
  transports: readonly TransportSpec[],
): Promise<void> {
  for (const pool of pools) {
    // A transport that cannot be built is reported by its endpoint.
    const transport = await loadTransport(pool.mapping.endpoints[0].uri, transports).catch(
      () => {},
    );
    pool.mapper = transport?.mapper?.();
  }
}
