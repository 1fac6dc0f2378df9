import { dirname, join } from 'node:path';
import { formatRoughDuration } from '@hsdk/diagnostics';
import { checkOptions, SplitStamp } from '@hsdk/graph/add-on';
import type { MessageBytes } from '@hsdk/rosmsg/backend';
import { Damage } from '../../format/file-bytes.ts';
import { CHANNEL_AT, DATA_AT, parseRecords } from '../../format/records.ts';
import { tokens } from '../../tokens.ts';
import { check, type FaultHandler, faultHandler, type OnDamage, refusal } from '../faults.ts';
import { withLatched } from '../latched.ts';
import { decompressedMessage } from '../messages/decompressed.ts';
import { schemaOf } from '../messages/definitions.ts';
import type { MessageCursor } from '../order/cursor.ts';
import { type BagRange, extentOfBag, type Window, windowOf } from '../order/range.ts';
import { MessageReader } from '../order/reader.ts';
import {
  type BagChannel,
  type BagStore,
  type SchemaPool,
  type Span,
  sharedSchema,
} from '../storage/contents.ts';
import { channelsOf, invalidMessage } from '../topics.ts';
import { BagWriter, isSingleFile } from './bag-writer.ts';
import { loadZstd, type McapWriter } from './mcap-writer.ts';

/** Which part of a bag `cut` copies. */
export interface BagCutOptions extends BagRange {
  /** All unless given. */
  readonly topics?: readonly string[];
  /** Whether to replace a bag that exists. It is replaced only once the copy is complete. */
  readonly overwrite?: boolean;
  /** At a corrupt chunk: `'fail'` and write nothing (the default), or `'warn'` and go on. */
  readonly onDamage?: OnDamage;
  /** Ends the copying, and leaves nothing behind. */
  readonly signal?: AbortSignal;
}

/** What `cut` wrote. */
export interface BagCut {
  /** How many messages the new bag holds. */
  readonly messages: number;
  /** How many topics it has. */
  readonly topics: number;
}

interface Route {
  readonly topic: string;
  readonly id: number;
}

/** The channel that stands for each, since a bag's files repeat theirs. */
function mergedChannels(channels: readonly BagChannel[]): Map<BagChannel, BagChannel> {
  const pool: SchemaPool = new Map();
  const schemaIds = new Map<unknown, number>();
  const distinct = new Map<string, BagChannel>();
  return new Map(
    channels.map((channel) => {
      const { topic, type, messageEncoding, metadata } = channel;
      // A type with no definition keeps its name, as rosbag2 writes it.
      const unknown = type
        ? { name: type, encoding: 'unknown', data: new Uint8Array() }
        : undefined;
      const given = schemaOf(channel) ?? unknown;
      const schema = given === channel.schema ? given : given && sharedSchema(pool, given);
      if (!schemaIds.has(schema)) schemaIds.set(schema, schemaIds.size);
      const key = JSON.stringify([topic, messageEncoding, schemaIds.get(schema), [...metadata]]);
      if (!distinct.has(key)) distinct.set(key, { ...channel, schema });
      return [channel, distinct.get(key) as BagChannel];
    }),
  );
}

function checkFit(store: BagStore, path: string, channels: readonly BagChannel[]): void {
  if (store.isRecording) {
    const message = `${store.path} is the recording of a run, which replays only as a whole; only bags are cut`;
    throw refusal(tokens.BAG_OUTPUT_INVALID, message);
  }
  const other = channels.find((it) => it.messageEncoding !== 'cdr');
  if (isSingleFile(path) || other === undefined) return;
  const problem = `${other.topic} is encoded as ${other.messageEncoding}, which a rosbag2 folder cannot hold`;
  throw refusal(
    tokens.BAG_OUTPUT_INVALID,
    `${problem}; write one file, such as ${path.replace(/\/+$/, '')}.mcap`,
  );
}

/** Copies a bag's chosen messages, chunk by chunk. */
class Copier {
  private readonly reader: MessageReader<Route>;
  private readonly published = new SplitStamp();
  private cursor: MessageCursor<Route> | undefined;

  constructor(
    private readonly store: BagStore,
    private readonly routes: ReadonlyMap<BagChannel, Route>,
    window: Window,
    private readonly mcap: McapWriter,
    private readonly onFault: FaultHandler,
  ) {
    this.reader = new MessageReader(store, routes, onFault, window, 'file');
    this.cursor = this.reader.next();
  }

  get isDone(): boolean {
    return this.cursor === undefined;
  }

  /** Copies from one span. A compressed chunk that is kept whole need not be compressed again. */
  async copySome(): Promise<void> {
    const { mcap } = this;
    const { span, view } = this.cursor as MessageCursor<Route>;
    if (!this.mayKeepWhole(span)) {
      this.copyWhile(span, () => !mcap.isFull);
      if (mcap.isFull) await mcap.flush();
      return;
    }
    await mcap.flush();
    this.copyWhile(span, () => true);
    const stored = mcap.pendingBytes === view.byteLength ? span.readStored?.() : undefined;
    await mcap.flush(stored?.compression ? stored : undefined);
  }

  private mayKeepWhole({
    isCompressed,
    readStored,
    unchunkedBytes,
    channels,
    channelIds,
  }: Span): boolean {
    if (
      !isCompressed ||
      !readStored ||
      unchunkedBytes !== undefined ||
      this.store.compressedMessages
    )
      return false;
    const keepsId = (id: number): boolean =>
      this.routes.get(channels.get(id) as BagChannel)?.id === id;
    return channelIds.size > 0 && [...channelIds].every(keepsId);
  }

  private copyWhile(span: Span, hasRoom: () => boolean): void {
    for (; this.cursor?.span === span && hasRoom(); this.cursor = this.reader.next())
      this.copy(this.cursor);
  }

  private copy(cursor: MessageCursor<Route>): void {
    const { view, start, storedNs, route } = cursor;
    const { published } = this;
    let message: MessageBytes;
    try {
      message = decompressedMessage(this.store, cursor);
    } catch (error) {
      this.onFault(invalidMessage(cursor, route.topic, error));
      return;
    }
    published.low = view.getUint32(start - 8, true);
    published.high = view.getUint32(start - 4, true);
    const sequence = view.getUint32(start - DATA_AT + CHANNEL_AT + 2, true);
    const logged = storedNs === undefined ? cursor : SplitStamp.of(storedNs);
    this.mcap.addMessage(route.id, sequence, logged, published, message);
  }
}

/** The ids that channels have in the bag's files, for the channels that stand for them. */
function storedIds(
  { spans }: BagStore,
  merged: ReadonlyMap<BagChannel, BagChannel>,
): Map<BagChannel, number> {
  const stored = [...new Set(spans.map((it) => it.channels))].flatMap((it) => [...it]);
  return new Map(stored.reverse().map(([id, channel]) => [merged.get(channel) ?? channel, id]));
}

async function copyExtras(store: BagStore, mcap: McapWriter, onFault: FaultHandler): Promise<void> {
  for (const read of store.extras) {
    try {
      const bytes = read();
      const [record] = parseRecords(bytes, 0);
      // This one repeats the metadata.yaml of the whole bag.
      if (record?.type !== 'Metadata' || record.name !== 'rosbag2') await mcap.addExtra(bytes);
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      onFault({
        token: tokens.BAG_CORRUPT,
        message: `${store.path} has an attachment or metadata that is corrupt, or over 256 MiB`,
      });
    }
  }
}

function nothingChosen(store: BagStore): Error {
  const { startNs, endNs } = extentOfBag(store);
  const length =
    startNs > endNs ? 'it is empty' : `it lasts ${formatRoughDuration(Number(endNs - startNs))}`;
  return refusal(
    tokens.BAG_OUTPUT_INVALID,
    `${store.path} has no messages in that part; ${length}`,
  );
}

/** Copies part of a bag, in file order, into a new one. */
export async function cutBag(
  store: BagStore,
  path: string,
  options: BagCutOptions,
): Promise<BagCut> {
  checkOptions('cut()', options, ['topics', 'start', 'end', 'overwrite', 'onDamage', 'signal']);
  check.optionalChoice('onDamage', options.onDamage, ['fail', 'warn']);
  const channels = options.topics?.flatMap((name) => channelsOf(store, name)) ?? store.channels;
  checkFit(store, path, channels);
  const window = windowOf(store, options);
  const onFault = faultHandler(options.onDamage);
  for (const fault of store.faults) onFault(fault);
  const merged = mergedChannels(channels);
  const written = [...new Set(merged.values())];
  const compress = store.isCompressed ? await loadZstd() : undefined;
  const inputs = [...store.files, join(dirname(store.files[0]), 'metadata.yaml')];
  const output = {
    overwrite: options.overwrite === true,
    overwriteOption: '--overwrite (overwrite: true)',
    inputs,
    draft: true,
  };
  const bag = new BagWriter(path, written, output, compress, storedIds(store, merged));
  try {
    const ids = new Map(written.map((it, index) => [it, bag.ids[index]]));
    const routes = new Map(
      Array.from(merged, ([from, to]) => [from, { topic: to.topic, id: ids.get(to) as number }]),
    );
    const copier = new Copier(
      withLatched(store, channels, window),
      routes,
      window,
      bag.mcap,
      onFault,
    );
    while (!copier.isDone) {
      await copier.copySome();
      options.signal?.throwIfAborted();
    }
    if (bag.messages === 0) throw nothingChosen(store);
    await copyExtras(store, bag.mcap, onFault);
    options.signal?.throwIfAborted();
    await bag.commit();
    return { messages: bag.messages, topics: new Set(written.map((it) => it.topic)).size };
  } catch (error) {
    await bag.mcap.settle();
    bag.discard();
    throw error;
  }
}
