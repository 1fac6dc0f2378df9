import { existsSync } from 'node:fs';
import {
  countOf,
  escapeControls,
  formatBytes,
  formatRate,
  formatRoughDuration,
} from '@hsdk/diagnostics';
import type { BagFault, BagInfo, TopicInfo } from '@hsdk/mcap';
import { loadAddOn } from '../add-ons.ts';
import { exitCodes } from '../failure/command-error.ts';
import { requireFile } from '../pipeline/files.ts';
import { printJson, printLog, printResult } from '../terminal/streams.ts';
import { paint } from '../terminal/style.ts';
import { type Cell, formatTables } from '../terminal/table.ts';

const headings = [
  'topic',
  'type',
  'messages',
  'size',
  'offset',
  'rate',
  'gaps',
  'longest gap',
  'backward',
  'first backward',
];

/** A time outside these is more likely a simulator's or a device's than a date. */
const YEAR_2200_NS = 7_258_118_400n * 10n ** 9n;
const YEAR_2000_NS = 946_684_800n * 10n ** 9n;

function formatStamp(ns: bigint): string {
  if (ns < YEAR_2000_NS || ns > YEAR_2200_NS) return `${Number(ns) / 1e9} s`;
  return new Date(Number(ns / 1_000_000n)).toISOString();
}

/** How far a topic's stamps are from its log times. Over a second, they are of another clock. */
function formatOffset(ns: number | null): Cell {
  if (ns === null) return '-';
  const size = Math.abs(ns);
  const text = `${['-', '', '+'][Math.sign(ns) + 1]}${formatRoughDuration(size)}`;
  return size > 1e9 ? { text, style: 'yellow' } : text;
}

function rowOf(topic: TopicInfo): Cell[] {
  const { name, type, messages, bytes, rateHz, gaps, longestGap: gap, firstBackward: back } = topic;
  const after = (ns: bigint): string =>
    `${(Number(ns - (topic.startNs ?? 0n)) / 1e9).toFixed(3)} s`;
  return [
    name,
    type,
    messages,
    formatBytes(bytes),
    formatOffset(topic.offsetNs),
    rateHz === null ? '-' : formatRate(rateHz),
    gaps,
    gap
      ? { text: `${formatRoughDuration(gap.lengthNs)} at ${after(gap.afterNs)}`, style: 'yellow' }
      : '',
    topic.backwardStamps,
    back
      ? { text: `${formatRoughDuration(back.byNs)} to ${after(back.atNs)}`, style: 'yellow' }
      : '',
  ];
}

function headline(file: string, info: BagInfo): string[] {
  const { kind, files, bytes, topics, messages, startNs, endNs } = info;
  const parts = [
    ...(files.length > 1 ? [countOf(files.length, 'file')] : []),
    formatBytes(bytes),
    countOf(topics.length, 'topic'),
    countOf(messages, 'message'),
  ];
  const lines = [`${escapeControls(file)}: a ${kind} of ${parts.join(', ')}`];
  if (startNs === null || endNs === null) return lines;
  const jumps =
    info.clockJumps > 0 ? `, with ${countOf(info.clockJumps, 'jump')} of its clock closed up` : '';
  return [
    ...lines,
    `${formatRoughDuration(Number(endNs - startNs))} from ${formatStamp(startNs)}${jumps}`,
  ];
}

/** Lists a file's topics with their rates, gaps and backward stamps. A corrupt file ends with 1. */
export async function showInfo(file: string, flags: { readonly json?: boolean }): Promise<void> {
  if (!existsSync(file)) requireFile(file);
  const { openBag } = await loadAddOn<typeof import('@hsdk/mcap')>('@hsdk/mcap', 'hsdk info');
  const info = (await openBag(file)).info();
  if (flags.json) printJson({ ok: info.faults.every(isCut), ...info });
  else {
    const tables = await formatTables([{ headings, rows: info.topics.map(rowOf) }]);
    printResult([headline(file, info).join('\n'), ...tables].join('\n\n'));
  }
  for (const fault of info.faults) {
    const [style, label] = isCut(fault)
      ? (['yellow', 'warning'] as const)
      : (['red', 'error'] as const);
    printLog(
      `${paint(process.stderr, style, `${label} ${fault.token}`)}: ${escapeControls(fault.message)}`,
    );
  }
  if (!info.faults.every(isCut)) process.exitCode = exitCodes.failed;
}

function isCut({ token }: BagFault): boolean {
  return token === 'BAG_INCOMPLETE';
}
