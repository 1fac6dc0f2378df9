import { type ClockSource, Graph, SimulatedClock } from '@hsdk/graph';
import type { SketchListener } from './events.ts';
import { Script, Scripted } from './scripted.ts';
import type { GraphSketch } from './sketch.ts';

/** Options of {@link buildGraph}. */
export interface BuildOptions {
  /** A `SimulatedClock` unless given. */
  readonly clock?: ClockSource;
  /** The operators' names, by index; `op0`, `op1` and so on unless given. */
  readonly names?: readonly string[];
  /** Hears of what each operator does. */
  readonly listener?: SketchListener;
}

/** Makes the graph that a sketch describes. An operator's ports are `in[0]`, `out[0]` and so on. */
export function buildGraph(sketch: GraphSketch, options: BuildOptions = {}): Graph {
  const graph = new Graph('sketch', { defaultClock: options.clock ?? new SimulatedClock() });
  const handles = sketch.map((_, index) => {
    const name = options.names?.[index] ?? `op${index}`;
    return graph.op(Scripted, name, new Script(sketch, index, options.listener));
  });
  for (const [index, { flows }] of sketch.entries()) {
    for (const [port, { from, queueDepth, queuePolicy, feedback }] of flows.entries()) {
      if (from === undefined) continue;
      const output = handles[from[0]].out[from[1]];
      graph.addFlow(output, handles[index].in[port], { queueDepth, queuePolicy, feedback });
    }
  }
  for (const name of new Set(sketch.flatMap(({ partition }) => partition ?? []))) {
    const members = handles.filter((_, index) => sketch[index].partition === name);
    graph.partition(name, members);
  }
  return graph;
}
