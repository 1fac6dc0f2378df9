import { describeValue, RuntimeError } from '@hsdk/diagnostics';
import { Graph } from '@hsdk/graph';
import { captureValue, copiesHint, graphOrigins } from '@hsdk/graph/backend';
import { platform } from '#platform';
import { loadThreadSupport } from './workers/create-operators.ts';

/**
 * Imports a module whose default export is `(args) => Graph`, or gives a promise of one, and calls
 * it. The graph remembers both, so that each of its partitions' workers can do the same.
 *
 * @param url As from `new URL('./graph.js', import.meta.url)`; on Node, a path will also do.
 * @param args Plain data if the graph has partitions; `{}` unless given.
 */
export async function loadGraph(url: string | URL, args: unknown = {}): Promise<Graph> {
  if (typeof url !== 'string' && !(url instanceof URL)) {
    throw invalidModule(`loadGraph() needs the URL of a module, not ${describeValue(url)}`);
  }
  const href = platform.moduleUrl(String(url));
  const origin = { url: href, args: captureValue(args, 'loadGraph()'), edits: [] };
  const { default: compose } = await importModule(href);
  if (typeof compose !== 'function' || compose.prototype instanceof Graph) {
    const found = typeof compose === 'function' ? 'a class' : describeValue(compose);
    throw invalidModule(
      `the default export of ${href} is ${found}; export default (args) => graph`,
    );
  }
  const graph: unknown = await compose(args);
  if (!(graph instanceof Graph)) {
    throw invalidModule(
      `the default export of ${href} gave ${describeValue(graph)}; return the Graph${copiesHint()}`,
    );
  }
  await loadThreadSupport(graph);
  graphOrigins.set(graph, origin);
  return graph;
}

/** Rejects if the module awaits its own import, where Node would just exit without a message. */
function importModule(href: string): Promise<{ default?: unknown }> {
  return new Promise((resolve, reject) => {
    const message = `${href} never finished loading. If it loads itself as it is imported, move the graph to a module of its own`;
    const cancel = platform.whenStalled(() => reject(invalidModule(message)));
    import(/* @vite-ignore */ href).then(resolve, reject).finally(cancel);
  });
}

function invalidModule(message: string): RuntimeError {
  return new RuntimeError('InvalidArgument', message, { token: 'GRAPH_MODULE_INVALID' });
}
