import { RuntimeError } from '@hsdk/diagnostics';
import { Graph } from '@hsdk/graph';
import { captureValue, copiesHint, describeValue, graphOrigins } from '@hsdk/graph/backend';
import { platform } from '#platform';
import { loadThreadSupport } from './workers/thread-support.ts';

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

/** A module that awaits its own import would leave the program to end in silence. */
function importOther(href: string): Promise<{ default?: unknown }> {
  return new Promise((resolve, reject) => {
    const message = `${href} never finished loading. If it loads itself as it is imported, move the graph to a module of its own`;
    const cancel = platform.whenStalled(() => reject(refusal(message)));
    import(/* @vite-ignore */ href).then(resolve, reject).finally(cancel);
  });
}

function refusal(message: string): RuntimeError {
  return new RuntimeError('InvalidArgument', message, { token: 'GRAPH_MODULE_INVALID' });
}
