import { fileURLToPath } from 'node:url';
import { FileBytes, Irregular } from '../../format/file-bytes.ts';
import { refusal } from '../faults.ts';
import { readChunk } from './chunk.ts';
import { loadDecompressors } from './compression.ts';
import type { BagChannel, Span, Store } from './contents.ts';
import { locate } from './locate.ts';
import { type SchemaPool, surveyFile } from './survey.ts';

/** A file is open only while it is read, so a bag needs no closing, whatever its number of files. */
function withFile<T>(path: string, use: (file: FileBytes) => T): T {
  let file: FileBytes | undefined;
  try {
    file = new FileBytes(path);
    return use(file);
  } catch (error) {
    throw error instanceof Irregular || 'syscall' in (error as Error)
      ? refusal('BAG_UNREADABLE', (error as Error).message)
      : error;
  } finally {
    file?.close();
  }
}

/** Surveys each file of a bag. */
export async function openStore(bag: string | URL): Promise<Store> {
  const path = bag instanceof URL ? fileURLToPath(bag) : bag;
  const location = await locate(path);
  const codecs = await loadDecompressors();
  const pool: SchemaPool = new Map();
  const surveys = location.files.map((it) =>
    withFile(it, (file) => surveyFile(file, codecs, pool)),
  );
  const channels = surveys.flatMap((it) => it.channels);
  const topics = new Map<string, BagChannel[]>(channels.map(({ topic }) => [topic, []]));
  for (const channel of channels) topics.get(channel.topic)?.push(channel);
  return {
    ...location,
    path,
    codecs,
    channels,
    topics,
    spans: surveys.flatMap((it) => it.spans),
    faults: surveys.flatMap((it) => it.faults),
  };
}

/** Gives a span's records, or throws `Damage`. */
export function readSpan({ codecs }: Store, { path, position, looseBytes }: Span): Buffer {
  return withFile(path, (file) =>
    looseBytes === undefined ? readChunk(file, position, codecs) : file.read(position, looseBytes),
  );
}
