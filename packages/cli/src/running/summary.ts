import { escapeControls } from '@hsdk/diagnostics';
import { formatDuration } from '@hsdk/graph';
import type { Timings } from '@hsdk/inspector';
import type { FinalState, InputStats, RunStats } from '@hsdk/runtime';
import { countOf, formatCount } from '../terminal/quantities.ts';
import { paint, type Style } from '../terminal/style.ts';
import { formatTables } from '../terminal/table.ts';
import { timingTables } from './timings.ts';

const endings: Record<FinalState, readonly [string, Style]> = {
  completed: ['completed', 'green'],
  requestedCompleted: ['completed', 'green'],
  stopped: ['stopped', 'yellow'],
  failed: ['failed', 'red'],
};

/** The samples that these inputs have dropped, for any reason. */
export function totalDropped(inputs: readonly InputStats[]): number {
  return inputs.flatMap(({ dropped }) => Object.values(dropped)).reduce((a, b) => a + b, 0);
}

function listCounts(counts: Readonly<Record<string, number>>): string {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `${formatCount(count)} ${name}`)
    .join(', ');
}

/** How a run ended, what each operator did, and what became of every sample. */
export async function formatSummary(
  name: string,
  state: FinalState,
  elapsedMs: number,
  { operators, inputs, outputs }: RunStats,
  timings?: Timings,
): Promise<string> {
  const { stdout } = process;
  const operatorRows = Object.entries(operators).map(([path, it]) => [
    path,
    it.activations,
    it.skipped || '',
    it.missedTicks || '',
    it.restarts || '',
  ]);
  const inputRows = Object.entries(inputs).map(([path, it]) => [
    path,
    it.accepted,
    it.delivered,
    it.highWater,
    it.late || '',
    it.refused || '',
    listCounts(it.dropped),
  ]);
  const refusals = Object.entries(outputs).flatMap(([path, { emitted, refused }]) =>
    refused > 0 ? [[path, emitted, refused]] : [],
  );
  const topicRows = Object.values(operators).flatMap(({ topic }) => {
    if (topic === undefined) return [];
    const { uri, linked: _, samples, ...mishaps } = topic;
    return [[uri, samples, listCounts(mishaps)]];
  });
  const [ending, style] = endings[state];
  const elapsed = formatDuration(Math.round(elapsedMs) * 1e6);
  const dropped = countOf(totalDropped(Object.values(inputs)), 'sample');
  const inputHeadings = ['input', 'accepted', 'delivered', 'peak', 'late', 'refused', 'dropped'];
  const tables = await formatTables([
    { headings: ['operator', 'runs', 'skipped', 'missed ticks', 'restarts'], rows: operatorRows },
    { headings: inputHeadings, rows: inputRows },
    { headings: ['topic', 'samples', 'mishaps'], rows: topicRows },
    { headings: ['output', 'emitted', 'refused'], rows: refusals },
    ...(timings ? timingTables(timings) : []),
  ]);
  const verdict = `${escapeControls(name)} ${paint(stdout, style, ending)} in ${elapsed}`;
  return [...tables, `${verdict}; ${dropped} dropped`].join('\n\n');
}
