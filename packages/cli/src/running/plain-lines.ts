import { countOf, escapeControls, formatCount, formatRate } from '@hsdk/diagnostics';
import { printLog } from '../terminal/streams.ts';
import { type Activity, formatPercent } from './activity.ts';
import type { Display } from './display.ts';

const maxFinite = 4;

function show(title: string, activities: readonly Activity[]): void {
  const total = (key: 'activations' | 'perSecond' | 'lost'): number =>
    activities.reduce((sum, activity) => sum + activity[key], 0);
  const finite = activities.flatMap(({ path, fractionDone }) =>
    fractionDone === undefined ? [] : [`${escapeControls(path)} ${formatPercent(fractionDone)}`],
  );
  const parts = [
    `${countOf(total('activations'), 'run')} (${formatRate(total('perSecond'))})`,
    `${formatCount(total('lost'))} lost`,
    ...finite.slice(0, maxFinite),
  ];
  const fields = { activations: total('activations'), lost: total('lost') };
  printLog(`${title}: ${parts.join(', ')}`, 'info', fields);
}

/** A line on stderr every few seconds, for a pipe or a log. */
export const plainLines: Display = { intervalMs: 2000, show, close: () => {} };
