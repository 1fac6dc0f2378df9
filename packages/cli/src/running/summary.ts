import { escapeControls, formatCount } from '@hsdk/diagnostics';
import { formatDuration } from '@hsdk/graph';
import type { Timings } from '@hsdk/inspector';
import type { FinalState, RunStats } from '@hsdk/runtime';
import { listCounts } from '../terminal/counts.ts';
import { paint, type Style } from '../terminal/style.ts';
import { formatTables } from '../terminal/table.ts';
import { timingTables } from './timings.ts';

const endings: Record<FinalState, readonly [string, Style]> = {
  completed: ['completed', 'green'],
  requestedCompleted: ['completed', 'green'],
  stopped: ['stopped', 'yellow'],
  failed: ['failed', 'red'],
};

/** How a run ended, what each operator did, and what became of every sample. */
export async function formatSummary(
  name: string,
  state: FinalState,
  elapsedMs: number,
  { operators, inputs, outputs, lost, notNeeded }: RunStats,
  timings?: Timings,
): Promise<string> {
  const { stdout } = process;
  const operatorRows = Object.entries(operators).map(([path, it]) => [
    path,
    it.activations,
    it.failures || '',
    it.skipped || '',
    it.missedTicks || '',
    it.restarts || '',
    it.lost || '',
    listCounts({ ...it.counts, lost: 0 }),
  ]);
  const inputRows = Object.entries(inputs).map(([path, it]) => [
    path,
    it.accepted,
    it.delivered,
    it.highWater,
    it.late || '',
    it.refused || '',
    it.lost || '',
    listCounts(it.dropped),
  ]);
  const refusals = Object.entries(outputs).flatMap(([path, { emitted, refused }]) =>
    refused > 0 ? [[path, emitted, refused]] : [],
  );
  const topicRows = Object.values(operators).flatMap(({ topic }) => {
    if (topic === undefined) return [];
    const { uri, linked: _, samples, shared, ...mishaps } = topic;
    return [[uri, samples, shared || '', listCounts(mishaps)]];
  });
  const [ending, style] = endings[state];
  const elapsed = formatDuration(Math.round(elapsedMs) * 1e6);
  const inputHeadings = [
    'input',
    'accepted',
    'delivered',
    'peak',
    'late',
    'refused',
    'lost',
    'dropped',
  ];
  const tables = await formatTables([
    {
      headings: [
        'operator',
        'runs',
        'failed',
        'skipped',
        'missed ticks',
        'restarts',
        'lost',
        'counts',
      ],
      rows: operatorRows,
    },
    { headings: inputHeadings, rows: inputRows },
    { headings: ['topic', 'samples', 'in shared memory', 'mishaps'], rows: topicRows },
    { headings: ['output', 'emitted', 'refused'], rows: refusals },
    ...(timings ? timingTables(timings) : []),
  ]);
  const outcome = `${escapeControls(name)} ${paint(stdout, style, ending)} in ${elapsed}`;
  const loss = lost > 0 ? paint(stdout, 'yellow', `${formatCount(lost)} lost`) : '0 lost';
  const totals = notNeeded > 0 ? `${loss}, ${formatCount(notNeeded)} not needed` : loss;
  return [...tables, `${outcome}; ${totals}`].join('\n\n');
}
