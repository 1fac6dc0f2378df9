import { fileURLToPath } from 'node:url';
import { tokens } from '../../tokens.ts';
import type { BagFault } from '../faults.ts';
import { type BagFile, withFile } from './bag-file.ts';
import { type Decompressors, loadDecompressors } from './compression.ts';
import type { BagChannel, Contents, SchemaPool, Store } from './contents.ts';
import { locate } from './locate.ts';
import { LogClock } from './log-clock.ts';
import { qosOf } from './qos.ts';
import { containerOf } from './signature.ts';
import { surveyMcap } from './survey.ts';

export const DEFAULT_MAX_GAP_NS = 30 * 86_400e9;

/** Goes by a file's content, and loads only what that kind of file needs. */
async function survey(file: BagFile, codecs: Decompressors, pool: SchemaPool): Promise<Contents> {
  const container = withFile(file, containerOf);
  if (container === 'sqlite') return (await import('./sqlite.ts')).surveySqlite(file, pool);
  if (container === 'ros1') return (await import('./ros1.ts')).surveyRos1(file, codecs, pool);
  if (container === 'mcap' || file.source !== file.path) return surveyMcap(file, codecs, pool);
  const faults: BagFault[] = [];
  const copy = await (await import('./zstd-file.ts')).decompressFile(file, faults);
  const contents = await survey(copy, codecs, pool);
  for (const span of contents.spans) span.isCompressed = true;
  // What the copy lacks at its end has been said.
  const others = contents.faults.filter(
    (it) => faults.length === 0 || it.token === tokens.BAG_CORRUPT,
  );
  return { ...contents, faults: [...faults, ...others] };
}

/** Surveys each file of a bag. */
export async function openStore(bag: string | URL, maxGapNs: number): Promise<Store> {
  const path = bag instanceof URL ? fileURLToPath(bag) : bag;
  const { qos, ...location } = await locate(path);
  const codecs = await loadDecompressors();
  const pool: SchemaPool = new Map();
  const surveys: Contents[] = [];
  for (const it of location.files)
    surveys.push(await survey({ path: it, source: it }, codecs, pool));
  const channels = surveys.flatMap((it) => it.channels);
  for (const channel of channels) {
    const offered = qos?.get(channel.topic);
    if (offered && qosOf(channel) === '')
      channel.metadata = new Map(channel.metadata).set('offered_qos_profiles', offered);
  }
  const topics = new Map<string, BagChannel[]>(channels.map(({ topic }) => [topic, []]));
  for (const channel of channels) topics.get(channel.topic)?.push(channel);
  const spans = surveys.flatMap((it) => it.spans);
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
    faults: surveys.flatMap((it) => it.faults),
    extras: surveys.flatMap((it) => it.extras),
  };
}
