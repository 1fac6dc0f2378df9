import { once } from 'node:events';
import { escapeControls } from '@hsdk/diagnostics';
import type { ReadFlags } from '../flags.ts';
import { printLog, printResult } from '../terminal/streams.ts';
import { toJson } from './json.ts';
import { type AnySample, readTopic } from './read.ts';

function formatStamp(epochNs: bigint): string {
  const fraction = ((epochNs % 1_000_000_000n) + 1_000_000_000n) % 1_000_000_000n;
  const second = new Date(Number((epochNs - fraction) / 1_000_000n)).toISOString().slice(0, -5);
  return `${second}.${String(fraction).padStart(9, '0')}Z`;
}

function formatLine({ sequence, epochNs, data }: AnySample): string {
  return `${sequence}  ${formatStamp(epochNs)}  ${escapeControls(toJson(data))}`;
}

/** Prints a topic's samples, one a line. */
export function echo(uri: string, flags: ReadFlags): Promise<void> {
  let introduced = flags.json;
  return readTopic(uri, flags, (sample, type) => {
    if (!introduced) printLog(escapeControls(`${uri} carries ${type}`));
    introduced = true;
    const { sequence, epochNs, data } = sample;
    printResult(flags.json ? toJson({ sequence, epochNs, data }) : formatLine(sample));
    // A closed pipe is dealt with where all output is.
    return process.stdout.writableNeedDrain
      ? once(process.stdout, 'drain').catch(() => {})
      : undefined;
  });
}
