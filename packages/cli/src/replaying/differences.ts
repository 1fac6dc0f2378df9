import { formatCount } from '@hsdk/diagnostics';
import { formatDuration } from '@hsdk/graph';
import type { PortComparison, ReplayReport, SampleDifference } from '@hsdk/mcap';
import { paint } from '../terminal/style.ts';

/** Whether a comparison left nothing out, and found nothing beyond the tolerance. */
export function passes(outcome: ReplayReport['outcome']): boolean {
  return outcome === 'identical' || outcome === 'withinTolerance';
}

export function formatOutcome(outcome: ReplayReport['outcome']): string {
  const text = outcome === 'withinTolerance' ? 'within tolerance' : outcome;
  return paint(process.stdout, passes(outcome) ? 'green' : 'red', text);
}

function sampleLine(label: string, field: string, difference: SampleDifference): string {
  const { sequence, captureTime, what, expected, actual, error } = difference;
  const subject = `${field === 'outcome' ? 'activation' : 'sample'} ${sequence}`;
  const place = what === field ? '' : `, ${what}`;
  const size = error === undefined ? '' : `, off by ${Number(error.toPrecision(3))}`;
  return `    ${label}: ${subject} at ${formatDuration(captureTime)}${place}: ${expected} → ${actual}${size}`;
}

/** For each port and field: how many samples differ, the first, and the worst. */
export function portLines(ports: readonly PortComparison[]): string[] {
  return ports.flatMap(({ port, compared, differing, tolerated, fields }) => {
    if (differing + tolerated === 0) return [];
    const counts = [
      `${formatCount(compared)} compared`,
      differing > 0 && `${formatCount(differing)} different`,
      tolerated > 0 && `${formatCount(tolerated)} within tolerance`,
    ];
    return [
      `${port}: ${counts.filter(Boolean).join(', ')}`,
      ...fields.flatMap(({ field, samples, first, worst }) => [
        `  ${field}: ${formatCount(samples)} different`,
        sampleLine('first', field, first),
        ...(worst.sequence === first.sequence && worst.what === first.what
          ? []
          : [sampleLine('worst', field, worst)]),
      ]),
    ];
  });
}

/** Says what has to be recorded where only checksums could be compared. */
export function checksumLines(ports: readonly PortComparison[]): string[] {
  return ports
    .filter(({ checksumOnly }) => checksumOnly > 0)
    .map(
      ({ port }) =>
        `Only checksums of ${port} were recorded, so no field or tolerance applies. Record with --record-port ${port}, beside one for each source.`,
    );
}
