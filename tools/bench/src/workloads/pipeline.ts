import { compile } from '@hsdk/compile';
import { type ClockSource, Graph, RealtimeClock } from '@hsdk/graph';
import { type RunOptions, run } from '@hsdk/runtime';
import { Checksum } from './checksum.ts';

/** Adds a row's operators to a graph. Its sinks add to `sum`. */
export type Compose = (graph: Graph, sum: Checksum) => void;

/** Composes and compiles now, and gives the work to measure: one run, with default options unless given. */
export function pipeline(
  compose: Compose,
  defaultClock: ClockSource = new RealtimeClock(),
  options: RunOptions = {},
): () => Promise<object> {
  const graph = new Graph('bench', { defaultClock });
  const sum = new Checksum();
  compose(graph, sum);
  const plan = compile(graph);
  return async () => {
    const code = await run(plan, options);
    if (code !== 0) throw new Error(`the run ended with exit code ${code}`);
    return { ...sum };
  };
}
