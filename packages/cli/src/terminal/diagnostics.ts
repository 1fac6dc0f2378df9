import { type Diagnostic, formatDiagnostic, type GraphNames, tokenInfo } from '@hsdk/diagnostics';
import { formatLocation, shortenPaths } from './locations.ts';
import { printLog } from './streams.ts';
import { paint } from './style.ts';

function errorsFirst(a: Diagnostic, b: Diagnostic): number {
  return Number(b.severity === 'error') - Number(a.severity === 'error');
}

/** Records as a compiler prints them, errors first: each starts with its file and line. */
export function formatRecords(
  stream: NodeJS.WriteStream,
  records: readonly Diagnostic[],
  names?: GraphNames,
): string[] {
  return records.toSorted(errorsFirst).map((record) => {
    const { location, ...detail } = record.detail ?? {};
    const label = `${record.severity} ${record.token}`;
    const rest = formatDiagnostic({ ...record, detail }, names).slice(label.length);
    const painted = paint(stream, record.severity === 'error' ? 'red' : 'yellow', label);
    return formatLocation(location) + painted + shortenPaths(rest);
  });
}

/** Prints records on stderr. */
export function printRecords(records: readonly Diagnostic[], names?: GraphNames): void {
  for (const record of records.toSorted(errorsFirst)) {
    const { severity, token, detail } = record;
    const [text] = formatRecords(process.stderr, [record], names);
    printLog(text, severity === 'error' ? 'error' : 'warn', {
      token,
      operator: detail?.operatorPath,
    });
  }
}

/** Records for `--json`, each with its message and remedy. */
export function recordsAsJson(records: readonly Diagnostic[]): object[] {
  return records.map((record) => {
    const { meaning, remedy } = tokenInfo(record.token);
    return { ...record, message: record.detail?.message ?? meaning, remedy };
  });
}
