import type { Schema } from '@mcap/core';
import type { BagFault } from '../faults.ts';
import type { Decompressors } from './compression.ts';

/** A topic as one file declares it. */
export interface BagChannel {
  readonly topic: string;
  /** As `sensor_msgs/msg/Imu`; empty if the file does not say. */
  readonly type: string;
  readonly messageEncoding: string;
  readonly schema: Schema | undefined;
  readonly metadata: ReadonlyMap<string, string>;
}

/** What is read at once: a chunk, or a stretch of records that are in none. */
export interface Span {
  readonly path: string;
  /** Its file's channels, by id. */
  readonly channels: ReadonlyMap<number, BagChannel>;
  readonly position: number;
  /** The size of a stretch; undefined for a chunk. */
  looseBytes?: number;
  /** Its earliest log time. */
  startNs: bigint;
  /** The ids of the channels that it has messages of; empty if the index does not say. */
  readonly channelIds: Set<number>;
}

/** All that is known of a bag, or of one of its files, before its messages are read. */
export interface Contents {
  readonly channels: readonly BagChannel[];
  /** In file order. */
  readonly spans: readonly Span[];
  readonly faults: readonly BagFault[];
}

/** A bag's contents, with what it takes to read them. */
export interface Store extends Contents {
  /** As the user gave it. */
  readonly path: string;
  readonly files: readonly string[];
  /** The channels of each topic. */
  readonly topics: ReadonlyMap<string, readonly BagChannel[]>;
  readonly codecs: Decompressors;
  readonly compressedMessages: boolean;
}
