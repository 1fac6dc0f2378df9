import type { Schema } from '@mcap/core';
import type { StoredRecords } from '../../format/records.ts';
import type { BagFault } from '../faults.ts';
import type { Decompressors } from './compression.ts';
import type { LogClock } from './log-clock.ts';

/** A type's definition, as a bag stores it. */
export type BagSchema = Omit<Schema, 'id'>;

/** A topic as one file declares it. */
export interface BagChannel {
  readonly topic: string;
  /** As `sensor_msgs/msg/Imu`; empty if the file does not say. */
  readonly type: string;
  readonly messageEncoding: string;
  readonly schema: BagSchema | undefined;
  metadata: ReadonlyMap<string, string>;
}

/** What is read at once: a chunk, or a run of records that are in none. */
export interface Span {
  readonly path: string;
  /** Its file's channels, by id. */
  readonly channels: ReadonlyMap<number, BagChannel>;
  readonly position: number;
  /** The size of a run; undefined for a chunk. */
  unchunkedBytes?: number;
  /** Its earliest and its latest log time. */
  startNs: bigint;
  endNs: bigint;
  isCompressed: boolean;
  /** Gives its messages as MCAP's records, in memory of their own, or throws `Damage`. */
  readonly read: () => Uint8Array;
  /** For a chunk of MCAP, gives its records as the file has them. */
  readStored?: () => StoredRecords;
  /** For a latched message that was moved to a window's start, that time on the recorder's clock. */
  readonly storedNs?: bigint;
  /** The ids of the channels that it has messages of; empty if the index does not say. */
  readonly channelIds: Set<number>;
}

/** All that is known of a bag, or of one of its files, before its messages are read. */
export interface Contents {
  readonly channels: readonly BagChannel[];
  /** In file order. */
  readonly spans: readonly Span[];
  readonly faults: readonly BagFault[];
  /** Each reads one of MCAP's attachment or metadata records. */
  readonly extras: readonly (() => Uint8Array)[];
}

/** A bag's contents, with what it takes to read them. */
export interface BagStore extends Contents {
  /** As the user gave it. */
  readonly path: string;
  readonly files: readonly string[];
  /** The channels of each topic. */
  readonly topics: ReadonlyMap<string, readonly BagChannel[]>;
  readonly codecs: Decompressors;
  readonly compressedMessages: boolean;
  /** Whether any of it is compressed, in whatever way. */
  readonly isCompressed: boolean;
  /** Whether it is a run that hsdk recorded. */
  readonly isRecording: boolean;
  readonly clock: LogClock;
}

/** About how much a span holds, where the file has no chunks to go by. */
export const SPAN_BYTES = 2 ** 20;

/** A span whose messages are yet to be noted. */
export function emptySpan(
  path: string,
  channels: Span['channels'],
  position: number,
  read: Span['read'],
): Span {
  const times = { startNs: 2n ** 64n, endNs: 0n };
  return { path, channels, position, read, ...times, isCompressed: false, channelIds: new Set() };
}

export function noteMessage(span: Span, channelId: number, logTimeNs: bigint): void {
  span.channelIds.add(channelId);
  if (logTimeNs < span.startNs) span.startNs = logTimeNs;
  if (logTimeNs > span.endNs) span.endNs = logTimeNs;
}

/** A bag's schemas by their content, so that its files share each, and what is made from it. */
export type SchemaPool = Map<string, BagSchema>;

export function sharedSchema(pool: SchemaPool, schema: BagSchema): BagSchema {
  const { name, encoding, data } = schema;
  const key = JSON.stringify([name, encoding]) + Buffer.from(data).toString('latin1');
  if (!pool.has(key)) pool.set(key, schema);
  return pool.get(key) as BagSchema;
}
