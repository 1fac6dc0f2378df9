import type { PlanGraph } from '@hsdk/compile';
import { Endpoint, type TopicExport, TopicImport } from '@hsdk/graph/backend';
import type { Node } from '../../kernel/node.ts';
import type { ThreadLink } from '../../threads/link.ts';
import type { MappedPool } from '../../threads/mapping/mapped-pool.ts';
import { loadTransport } from '../load.ts';
import type { TransportSpec } from '../transport.ts';
import { DownstreamProgress } from './downstream-progress.ts';
import { ExportDriver } from './export-driver.ts';
import { ImportDriver } from './import-driver.ts';
import type { DriverParts } from './parts.ts';

/** What the endpoints need from their thread. */
interface EndpointHost extends Pick<DriverParts, 'draining' | 'hasFailed'> {
  readonly transports: readonly TransportSpec[];
  readonly link: ThreadLink | undefined;
  /** Aborts when the thread's operators are disposed of. */
  readonly disposed: AbortSignal;
}

/** Gives each endpoint among these operators its driver, or reports that nothing carries its topic. */
export async function bindEndpoints(
  graph: PlanGraph,
  nodes: readonly Node[],
  host: EndpointHost,
): Promise<void> {
  const { transports, hasFailed, draining, link } = host;
  for (const endpoint of graph.endpoints ?? []) {
    const node = nodes.find(({ plan }) => plan.id === endpoint.operator);
    const downstream =
      endpoint.group === undefined
        ? undefined
        : new DownstreamProgress(graph, endpoint.operator, nodes, link);
    if (node === undefined) void downstream?.serve(host.disposed);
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
        ? new ImportDriver(operator, parts, downstream)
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
