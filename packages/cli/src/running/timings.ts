import { formatRoughDuration } from '@hsdk/diagnostics';
import type { Percentiles, Timings } from '@hsdk/inspector';
import type { Table } from '../terminal/table.ts';

function tableOf<Key extends string>(
  heading: string,
  parts: Readonly<Record<string, Readonly<Record<Key, Percentiles | undefined>>>>,
  key: Key,
): Table {
  const rows = Object.entries(parts).flatMap(([path, { [key]: spread }]) => {
    if (spread === undefined) return [];
    const durations = [spread.p50Ns, spread.p90Ns, spread.p99Ns, spread.maxNs];
    return [[path, ...durations.map(formatRoughDuration)]];
  });
  return { headings: [heading, 'p50', 'p90', 'p99', 'max'], rows };
}

/** A table for each kind of duration. */
export function timingTables({ operators, inputs }: Timings): Table[] {
  return [
    tableOf('compute time', operators, 'compute'),
    tableOf('queue wait', inputs, 'wait'),
    tableOf('capture to sink', inputs, 'latency'),
  ];
}
