import { arch, availableParallelism, cpus, platform } from 'node:os';
import type { Measured, Summary } from './measure.ts';
import type { Verdict } from './targets.ts';

const format = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 }).format;

/** What the figures were measured on. */
export function describeMachine(): string {
  const cpu = `${availableParallelism()} × ${cpus()[0]?.model ?? 'unknown'}`;
  return `Node ${process.version}, ${platform()} ${arch()}, CPU ${cpu}`;
}

/** A measured row as text. */
export function formatRow(name: string, row: Measured): string {
  const lines = [
    ...Object.entries(row.contenders).map(([contender, it]) => [
      contender,
      'skipped' in it ? `skipped: ${it.skipped}` : formatSummary(it, row.unit),
    ]),
    ...row.verdicts.map((verdict) => [verdict.label, formatVerdict(verdict)]),
  ];
  const runs = row.processes === 1 ? `${row.repeats} repeats` : `${row.processes} processes`;
  const width = Math.max(...lines.map(([label]) => label.length));
  return [
    `${name}: ${row.work} (size ${row.size.toLocaleString('en-US')}, median of ${runs})`,
    ...lines.map(([label, text]) => `  ${label.padEnd(width)} ${text}`),
  ].join('\n');
}

function formatSummary({ median, min, max, metrics }: Summary, unit: string): string {
  const more = Object.entries(metrics).map(([key, value]) => `, ${key} ${format(value)}`);
  return `${format(median).padStart(9)} ${unit} (${format(min)} to ${format(max)})${more.join('')}`;
}

function formatVerdict({ value, bound, met }: Verdict): string {
  if (Number.isNaN(value)) return 'not measured';
  return `${format(value).padStart(9)} target ${bound}: ${met ? 'met' : 'MISSED'}`;
}
