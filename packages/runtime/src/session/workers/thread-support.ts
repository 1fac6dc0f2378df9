import type { Graph } from '@hsdk/graph';
import type { WorkerPool } from './worker-pool.ts';

/** The code for workers, rings and MessagePack, which a graph without partitions never loads. */
export const threadSupport: { WorkerPool?: typeof WorkerPool } = {};

/** Loads that code if the graph needs it. A run cannot, since it starts without waiting. */
export async function loadThreadSupport(graph: Graph): Promise<void> {
  if (graph.view().operators.every(({ partition }) => partition === undefined)) return;
  threadSupport.WorkerPool = (await import('./worker-pool.ts')).WorkerPool;
}
