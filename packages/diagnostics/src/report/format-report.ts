import type { Diagnostic } from '../records/diagnostic.ts';
import { byteLength, clip } from '../text/clip.ts';
import { escapeControls } from '../text/escape.ts';
import { countOf } from '../text/quantities.ts';
import { formatDiagnostic } from './format-record.ts';
import type { GraphNames } from './names.ts';

const maxReportBytes = 16384;
// For the line that says what was left out.
const closingBytes = 128;
const maxGraphNameBytes = 256;

function tally(records: readonly Diagnostic[]): string {
  return ['error', 'warning']
    .flatMap((severity) => {
      const count = records.filter((record) => record.severity === severity).length;
      return count === 0 ? [] : [countOf(count, severity)];
    })
    .join(' and ');
}

/**
 * Renders records as one report of at most 16384 bytes: a count, then the errors, then the
 * warnings. It says what did not fit. No records give an empty text.
 */
export function formatDiagnostics(records: readonly Diagnostic[], graphView?: GraphNames): string {
  if (records.length === 0) return '';
  const ordered = records.toSorted(
    (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'),
  );
  const graph = graphView && ` in graph ${clip(escapeControls(graphView.name), maxGraphNameBytes)}`;
  let report = `${tally(records)}${graph ?? ''}`;
  for (const [index, record] of ordered.entries()) {
    const longer = `${report}\n${formatDiagnostic(record, graphView)}`;
    if (byteLength(longer) > maxReportBytes - closingBytes) {
      return `${report}\n(truncated: ${tally(ordered.slice(index))} not shown; see diagnostics())`;
    }
    report = longer;
  }
  return report;
}
