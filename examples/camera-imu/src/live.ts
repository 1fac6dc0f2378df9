import { type Duration, formatDuration } from '@hsdk/graph';
import { loadGraph } from '@hsdk/runtime';
import { type Inspect, type JobResult, runGraph } from './job.ts';
import type { LiveGraph } from './live-graph.ts';
import type { Ages } from './operators/latency.ts';

function percentiles(ages: Ages): string {
  if (ages.all.length === 0) return 'not measured';
  return [50, 99, 99.9].map((it) => `p${it} ${formatDuration(ages.at(it / 100))}`).join(', ');
}

/** Runs the rig in real time, and adds the latencies to the summary. */
export async function runLive(duration: Duration, inspect?: Inspect): Promise<JobResult> {
  const url = new URL('./live-graph.js', import.meta.url);
  const graph = (await loadGraph(url, { duration })) as LiveGraph;
  const { exitCode, summary } = await runGraph(graph, graph.tally, inspect);
  const lines = [
    summary,
    `latency      frame to pose: ${percentiles(graph.poses)}`,
    `             frame to command, with the wait for a 50 Hz tick: ${percentiles(graph.commands)}`,
  ];
  return { exitCode, summary: lines.join('\n') };
}
