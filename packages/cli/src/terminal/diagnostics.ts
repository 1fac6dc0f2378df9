import { type Diagnostic, formatDiagnostic, type GraphNames, tokenInfo } from '@hsdk/diagnostics';
import { formatPlace, shortenPaths } from './places.ts';
import { paint } from './style.ts';

/** Records as a compiler prints them, errors first: each starts with its file and line. */
export function formatRecords(
  stream: NodeJS.WriteStream,
  records: readonly Diagnostic[],
  names?: GraphNames,
): string[] {
  const rank = ({ severity }: Diagnostic): number => (severity === 'error' ? 0 : 1);
  return records
    .toSorted((a, b) => rank(a) - rank(b))
    .map((record) => {
      const { location, ...detail } = record.detail ?? {};
      const label = `${record.severity} ${record.token}`;
      const rest = formatDiagnostic({ ...record, detail }, names).slice(label.length);
      const painted = paint(stream, record.severity === 'error' ? 'red' : 'yellow', label);
      return formatPlace(location) + painted + shortenPaths(rest);
    });
}

/** Records for `--json`, each with its message and remedy. */
export function recordsAsJson(records: readonly Diagnostic[]): object[] {
  return records.map((record) => {
    const { meaning, remedy } = tokenInfo(record.token);
    return { ...record, message: record.detail?.message ?? meaning, remedy };
  });
}
