import { countOf, escapeControls } from '@hsdk/diagnostics';
import { formatDuration } from '@hsdk/graph';
import type { Difference, ReplayReport } from '@hsdk/mcap';
import type { ReplayFlags } from '../flags.ts';
import { checksumLines, formatOutcome, portLines } from './differences.ts';

function differenceLines(difference: Difference): string[] {
  const { operator, activation, activationTime, port, sequence, what } = difference;
  const subject = port === undefined ? operator : `${port}, sample ${sequence},`;
  return [
    `${subject} differs in its ${what}`,
    `  recorded: ${difference.recorded}`,
    `  replayed: ${difference.replayed}`,
    `  in activation ${activation} of ${operator}, at ${formatDuration(activationTime)}`,
  ];
}

/** What came of a replay, and what has changed since the recording that may explain it. */
export function formatReport(report: ReplayReport, elapsedMs: number, flags: ReplayFlags): string {
  const { outcome, difference, planChanges, ports } = report;
  const details = difference && !flags.all ? differenceLines(difference) : portLines(ports);
  if (flags.all || flags.tolerance) details.push(...checksumLines(ports));
  details.push(...report.unchecked);
  const absent = report.recordedArgs.filter(
    (name) => !flags.arg?.some(([given]) => given === name),
  );
  if (difference && absent.length > 0) {
    details.push(`The recorded run had --arg ${absent.join(', ')}; give the same here.`);
  }
  if (planChanges.length > 0) {
    details.push(
      'The plan has changed since the recording:',
      ...planChanges.map((it) => `  ${it}`),
    );
  }
  const work = `${countOf(report.activations, 'activation')} of ${countOf(report.operators.length, 'operator')}`;
  const summary = `${formatOutcome(outcome)}: ${work}, ${countOf(report.compared, 'sample')} compared, in ${Math.round(elapsedMs)} ms`;
  return [...details.map((line) => escapeControls(line)), summary].join('\n');
}
