import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { pipeline } from 'node:stream/promises';
import type { ExecutionPlan } from '@hsdk/compile';
import { RuntimeError } from '@hsdk/diagnostics';
import { checkOptions, OptionChecker } from '@hsdk/graph/add-on';
import { measureTimings, type Timer } from '@hsdk/inspector';
import type { ObserverSpec, RunSession } from '@hsdk/runtime';
import { collectDefaultMetrics, Registry } from 'prom-client';
import { tokens } from '../tokens.ts';
import { BOUNDS_NS } from './families.ts';
import { HealthCheck, type HealthOptions, type Problem } from './health.ts';
import { scrape } from './scrape.ts';

/** Options of {@link serveMetrics}. */
export interface MetricsOptions extends HealthOptions {
  /** A free one is taken unless this is given. */
  readonly port?: number;
  /** The address to listen on; `127.0.0.1` unless given. */
  readonly host?: string;
  /** One that the run has already, such as its inspector. Otherwise the server makes its own. */
  readonly timer?: Timer;
}

/** Serves one run's `/metrics` and `/healthz`. It keeps the process alive until it is closed or disposed of. */
export interface MetricsServer extends AsyncDisposable {
  /** As `http://127.0.0.1:9464`. */
  readonly url: string;
  /** Goes into the run's `observers`, to time it. */
  readonly observer: ObserverSpec;
  /** Reports on a session, and gives it back. */
  attach(session: RunSession): RunSession;
  /** What makes the run unhealthy at this moment. */
  problems(): Problem[];
  /** Stops serving. */
  close(): Promise<void>;
}

type Reply = readonly [status: number, body: string | AsyncIterable<string>, type?: string];

/** The bounds on how often the health check reads the counts, beside when it is asked. */
const [MIN_CHECK_MS, MAX_CHECK_MS] = [50, 500];
const MAX_CONNECTIONS = 64;

/** Serves Prometheus metrics and a health check for a run of `plan`. */
export async function serveMetrics(
  plan: ExecutionPlan,
  options: MetricsOptions = {},
): Promise<MetricsServer> {
  checkOptions('serveMetrics()', options, ['port', 'host', 'patience', 'timer']);
  new OptionChecker().duration('patience', options.patience ?? 0, 'wait');
  const { port = 0, host = '127.0.0.1', timer = measureTimings(plan) } = options;
  const graph = plan.graph();
  const check = new HealthCheck(graph, options);
  let session: RunSession | undefined;
  const problems = (stats = session?.stats()): Problem[] =>
    stats ? check.problems(stats, performance.now()) : [];

  const registry = new Registry();
  registry.setDefaultLabels({ graph: graph.name });
  collectDefaultMetrics({ register: registry });

  const answer = async ({ url = '' }: IncomingMessage): Promise<Reply> => {
    const [path] = url.split('?');
    if (path !== '/metrics' && path !== '/healthz') return [404, 'Try /metrics or /healthz.\n'];
    if (session === undefined) return [503, 'The run has not started.\n'];
    if (path === '/metrics') {
      const stats = session.stats();
      const reading = {
        graph,
        stats,
        histograms: timer.histograms(BOUNDS_NS),
        problems: problems(stats),
      };
      return [200, scrape(reading, registry), registry.contentType];
    }
    if (session.state !== 'running') return [503, `The run has ended: ${session.state}.\n`];
    const lines = problems().map(
      ({ operator, kind, message }) => `${operator} is ${kind}: ${message}\n`,
    );
    return lines.length > 0 ? [503, lines.join('')] : [200, 'ok\n'];
  };
  const server = createServer(async (request, response) => {
    const [status, body, type = 'text/plain; charset=utf-8'] = await answer(request).catch(
      (): Reply => [500, 'The metrics could not be read.\n'],
    );
    response.writeHead(status, { 'content-type': type, 'x-content-type-options': 'nosniff' });
    if (typeof body === 'string') response.end(body);
    // A scrape that fails half-way ends its connection, so that it does not pass for a whole one.
    else await pipeline(body, response).catch(() => {});
  });
  server.maxConnections = MAX_CONNECTIONS;
  try {
    await once(server.listen({ port, host }), 'listening');
  } catch (cause) {
    const message = `the metrics cannot be served on port ${port} of ${host}: ${(cause as Error).message}`;
    throw new RuntimeError('Failure', message, { token: tokens.METRICS_PORT_UNAVAILABLE });
  }

  const checkMs = Math.min(Math.max(check.patienceMs / 10, MIN_CHECK_MS), MAX_CHECK_MS);
  const interval = setInterval(problems, checkMs);
  const close = async (): Promise<void> => {
    clearInterval(interval);
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  };
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    observer: timer.observer,
    attach(started): RunSession {
      session = started;
      return started;
    },
    problems: () => problems(),
    close,
    [Symbol.asyncDispose]: close,
  };
}
