import { countOf, escapeControls } from '@hsdk/diagnostics';
import { loadAddOn } from '../add-ons.ts';
import type { CompareFlags } from '../flags.ts';
import { printJson, printResult } from '../terminal/streams.ts';
import { checksumLines, formatOutcome, passes, portLines } from './differences.ts';

/** Prints how the samples of two recordings differ, and says whether they pass as the same. */
export async function diffRecordings(
  before: string,
  after: string,
  { tolerance, port, json }: CompareFlags,
): Promise<boolean> {
  const mcap = await loadAddOn<typeof import('@hsdk/mcap')>('@hsdk/mcap', 'hsdk diff');
  const report = mcap.diffRecordings(before, after, { tolerance, ports: port });
  const { outcome, compared, ports, unchecked } = report;
  const ok = passes(outcome);
  if (json) {
    printJson({ ok, ...report });
  } else {
    const details = [...portLines(ports), ...checksumLines(ports), ...unchecked];
    const summary = `${formatOutcome(outcome)}: ${countOf(compared, 'sample')} of ${countOf(ports.length, 'port')} compared`;
    printResult([...details.map((line) => escapeControls(line)), summary].join('\n'));
  }
  return ok;
}
