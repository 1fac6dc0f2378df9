import { captureValue } from './arguments.ts';

/** How another thread can build the same graph. */
export interface GraphOrigin {
  /** The module whose default export made the graph. */
  readonly url: string;
  readonly args: unknown;
  /** The parameters set since, in order, as they were given: documents for `setParamsByPath`. */
  readonly edits: readonly Readonly<Record<string, unknown>>[];
}

/** The origins of the graphs that `loadGraph` made. */
export const graphOrigins: WeakMap<object, GraphOrigin> = new WeakMap();

/** Adds parameters that were set to a graph's origin, if it has one. */
export function recordParamEdit(graph: object, document: Readonly<Record<string, unknown>>): void {
  const origin = graphOrigins.get(graph);
  if (origin === undefined) return;
  const edits = [...origin.edits, captureValue(document, 'a parameter')];
  graphOrigins.set(graph, { ...origin, edits });
}
