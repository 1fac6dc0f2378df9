import { RuntimeError } from '@hsdk/diagnostics';
import { Graph } from '@hsdk/graph';
import { captureValue, copiesHint, describeValue, graphOrigins } from '@hsdk/graph/backend';
import { platform } from '#platform';
import { loadThreadSupport } from './thread-support.ts';

/** A module that is already loaded answers well within this, unless it is waiting for itself. */
const SELF_IMPORT_MS = 2000;

/**
 * Imports a module whose default export is `(args) => Graph`, or gives a promise of one, and calls
 * it. The graph remembers both, so that each of its partitions' workers can do the same.
 *
 * @param url As from `new URL('./graph.js', import.meta.url)`; on Node, a path will also do.
 * @param args Plain data if the graph has partitions; `{}` unless given.
 */
export async function loadGraph(url: string | URL, args: unknown = {}): Promise<Graph> {
  if (typeof url !== 'string' && !(url instanceof URL)) {
    throw refusal(`loadGraph() needs the URL of a module, not ${describeValue(url)}`);
  }
  const href = platform.moduleUrl(String(url));
  const origin = { url: href, args: captureValue(args, 'loadGraph()'), edits: [] };
  const { default: compose } = await importOther(href);
  if (typeof compose !== 'function' || compose.prototype instanceof Graph) {
    const found = typeof compose === 'function' ? 'a class' : describeValue(compose);
    throw refusal(`the default export of ${href} is ${found}; export default (args) => graph`);
  }
  const graph: unknown = await compose(args);
  if (!(graph instanceof Graph)) {
    throw refusal(
      `the default export of ${href} gave ${describeValue(graph)}; return the Graph${copiesHint()}`,
    );
  }
  await loadThreadSupport(graph);
  graphOrigins.set(graph, origin);
  return graph;
}

/** A module that awaits its own import would wait for ever, and in silence. */
function importOther(href: string): Promise<{ default?: unknown }> {
  const loading = import(/* @vite-ignore */ href);
  if (!new Error().stack?.includes(`${href}:`)) return loading;
  return new Promise((resolve, reject) => {
    const message = `${href} loads itself as it is imported; move the graph to a module of its own`;
    const timeout = setTimeout(() => reject(refusal(message)), SELF_IMPORT_MS);
    loading.then(resolve, reject).finally(() => clearTimeout(timeout));
  });
}

function refusal(message: string): RuntimeError {
  return new RuntimeError('InvalidArgument', message, { token: 'GRAPH_MODULE_INVALID' });
}
