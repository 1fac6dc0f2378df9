import { fileURLToPath } from 'node:url';
import { tokens } from '../../tokens.ts';
import type { BagFault } from '../faults.ts';
import { type BagFile, withFile } from './bag-file.ts';
import { type Decompressors, loadDecompressors } from './compression.ts';
import type { BagChannel, BagStore, Contents, SchemaPool } from './contents.ts';
import { locate } from './locate.ts';
import { LogClock } from './log-clock.ts';
import { scanMcap } from './mcap.ts';
import { qosOf } from './qos.ts';
import { containerOf } from './signature.ts';

export const DEFAULT_MAX_GAP_NS = 30 * 86_400e9;

/** Tells the kind of file from its first bytes, and loads only the code for that kind. */
async function scan(file: BagFile, codecs: Decompressors, pool: SchemaPool): Promise<Contents> {
  const container = withFile(file, containerOf);
  if (container === 'sqlite') return (await import('./sqlite.ts')).scanSqlite(file, pool);
  if (container === 'ros1') return (await import('./ros1.ts')).scanRos1(file, codecs, pool);
  if (container === 'mcap' || file.source !== file.path) return scanMcap(file, codecs, pool);
  const faults: BagFault[] = [];
  const copy = await (await import('./zstd-file.ts')).decompressFile(file, faults);
  const contents = await scan(copy, codecs, pool);
  for (const span of contents.spans) span.isCompressed = true;
  // If the zstd data is cut or corrupt, the copy's missing end is no second fault.
  const others = contents.faults.filter(
    (it) => faults.length === 0 || it.token === tokens.BAG_CORRUPT,
  );
  return { ...contents, faults: [...faults, ...others] };
}

/** Scans each file of a bag. */
export async function openStore(bag: string | URL, maxGapNs: number): Promise<BagStore> {
  const path = bag instanceof URL ? fileURLToPath(bag) : bag;
  const { qos, ...location } = await locate(path);
  const codecs = await loadDecompressors();
  const pool: SchemaPool = new Map();
  const scans: Contents[] = [];
  for (const it of location.files) scans.push(await scan({ path: it, source: it }, codecs, pool));
  const channels = scans.flatMap((it) => it.channels);
  for (const channel of channels) {
    const offered = qos?.get(channel.topic);
    if (offered && qosOf(channel) === '')
      channel.metadata = new Map(channel.metadata).set('offered_qos_profiles', offered);
  }
  const topics = new Map<string, BagChannel[]>(channels.map(({ topic }) => [topic, []]));
  for (const channel of channels) topics.get(channel.topic)?.push(channel);
  const spans = scans.flatMap((it) => it.spans);
  const isRecording = channels.some(({ metadata }) => metadata.has('hsdk.manifest'));
  return {
    ...location,
    path,
    codecs,
    channels,
    topics,
    spans,
    isRecording,
    isCompressed: location.compressedMessages || spans.some((it) => it.isCompressed),
    clock: new LogClock(spans, isRecording ? undefined : maxGapNs),
    faults: scans.flatMap((it) => it.faults),
    extras: scans.flatMap((it) => it.extras),
  };
}
