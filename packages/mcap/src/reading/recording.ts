import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { crc32 } from 'node:zlib';
import { createDiagnostic, type Diagnostic, escapeControls, RuntimeError } from '@hsdk/diagnostics';
import type { PayloadType } from '@hsdk/graph';
import { decodeValue } from '@hsdk/graph/codec';
import type { Channel } from '@mcap/core';
import { encodingOf } from '../encodings/choose.ts';
import type { Encoding } from '../encodings/encoding.ts';
import { SAMPLE_BYTES } from '../format/entries.ts';
import { Damage } from '../format/file-bytes.ts';
import { type Layout, typeOf } from '../format/layout.ts';
import type { Manifest } from '../format/manifest.ts';
import { RECORDING_VERSION } from '../format/version.ts';
import { tokens } from '../tokens.ts';
import { ChannelUse, type ChunkEntries, entriesOf } from './chunk-entries.ts';
import { recordsOf } from './chunks.ts';
import { LIVE_SUFFIX, recordsOfSegments, segmentsIn } from './segments.ts';
import { isValidManifest } from './valid-manifest.ts';

/** An output whose samples are in the file. */
export interface RecordedTopic {
  readonly type: PayloadType;
  readonly decode: Encoding['decode'];
}

/** A recording's file, which can be read from its start any number of times. */
export class Recording {
  readonly path: string;
  readonly manifest: Manifest;
  /** By the id of their output in the manifest. */
  readonly topics: Map<number, RecordedTopic> = new Map();
  /** Set once a reading has met the end of what is whole. */
  damage: Diagnostic | undefined;
  /** By id: the output whose samples it has, or a `ChannelUse`. */
  private readonly channels: number[] = [];

  /** Reads the outputs' channels, which all come before the first chunk. */
  constructor(file: string | URL) {
    this.path = file instanceof URL ? fileURLToPath(file) : file;
    let manifest: Manifest | undefined;
    try {
      for (const record of this.records()) {
        if (record.type === 'CheckedChunk') break;
        if (record.type !== 'Channel') continue;
        if (manifest === undefined) manifest = this.readManifest(record);
        else this.addTopic(record, manifest);
      }
    } catch (error) {
      if (error instanceof RuntimeError && error.token?.startsWith('RECORDING')) throw error;
      if (manifest === undefined || !(error instanceof Damage))
        throw this.unreadable((error as Error).message);
    }
    if (manifest === undefined) throw this.unreadable('hsdk did not record it');
    this.manifest = manifest;
  }

  /** The file's present size. */
  get bytes(): number {
    const files = this.isLive ? segmentsIn(this.path) : [this.path];
    return files.reduce((sum, file) => sum + statSync(file).size, 0);
  }

  /** Whether it is the segments of a flight recorder whose run has not ended, or was killed. */
  get isLive(): boolean {
    return basename(this.path).endsWith(LIVE_SUFFIX) && statSync(this.path).isDirectory();
  }

  /** The entries of each chunk, up to the first damage. */
  *chunks(): Generator<ChunkEntries, void> {
    try {
      for (const record of this.records()) {
        if (record.type === 'CheckedChunk') yield entriesOf(record, this.channels, this.manifest);
        if (record.type === 'Channel' && record.metadata.has('hsdk.view'))
          this.channels[record.id] ??= ChannelUse.View;
      }
    } catch (error) {
      if (!(error instanceof Damage)) throw this.unreadable((error as Error).message);
      const message = `${this.path} is read as far as it is whole: ${error.message}.`;
      this.damage ??= createDiagnostic(tokens.RECORDING_INCOMPLETE, { detail: { message } });
    }
  }

  /** The value of the `Sample` that the cursor stands at. */
  valueAt(entry: ChunkEntries, output = entry.subject, sample = entry.sample): unknown {
    try {
      return entry.decodeWith((this.topics.get(output) as RecordedTopic).decode, sample);
    } catch (error) {
      const { path } = this.manifest.outputs[output];
      throw this.unreadable(`a sample of ${path} is corrupt: ${(error as Error).message}`);
    }
  }

  /** The same, decoded only if it is asked for, when the cursor may have moved on. */
  laterValueAt(entry: ChunkEntries): () => unknown {
    const { subject, sample } = entry;
    return () => this.valueAt(entry, subject, sample);
  }

  /** The value of the `Pushed` that the cursor stands at. */
  pushedAt(entry: ChunkEntries): unknown {
    try {
      return decodeValue(entry.rest(SAMPLE_BYTES));
    } catch (error) {
      const { path } = this.manifest.operators[entry.subject];
      throw this.unreadable(
        `a value in the inbox of ${path} is corrupt: ${(error as Error).message}`,
      );
    }
  }

  /** The parameters that were set after `loadGraph`. */
  settings(): Record<string, unknown> {
    const decoded = Object.entries(this.manifest.settings).map(([path, text]) => {
      try {
        return [path, decodeValue(Buffer.from(text, 'base64'))];
      } catch {
        throw this.unreadable(`its setting of ${path} is corrupt`);
      }
    });
    return Object.fromEntries(decoded);
  }

  private records(): ReturnType<typeof recordsOf> {
    return this.isLive ? recordsOfSegments(this.path) : recordsOf(this.path);
  }

  private readManifest({ id, metadata }: Channel): Manifest {
    const text = metadata.get('hsdk.manifest');
    if (text === undefined) throw this.unreadable('hsdk did not record it');
    const manifest = parsed(text, (json) => json as Manifest);
    if (typeof manifest?.version !== 'number') throw this.unreadable('its manifest is corrupt');
    if (manifest.version > RECORDING_VERSION) {
      const message = `${this.path} has format ${manifest.version}, and this release reads up to ${RECORDING_VERSION}`;
      throw new RuntimeError('NotSupported', message, {
        token: tokens.RECORDING_VERSION_UNSUPPORTED,
      });
    }
    const crc = metadata.get('hsdk.manifest.crc');
    if ((crc !== undefined && crc !== String(crc32(text))) || !isValidManifest(manifest)) {
      throw this.unreadable('its manifest is corrupt');
    }
    this.channels[id] = ChannelUse.Schedule;
    return manifest;
  }

  private addTopic(
    { id, metadata, topic, messageEncoding }: Channel,
    { outputs, version }: Manifest,
  ): void {
    this.channels[id] = ChannelUse.View;
    if (messageEncoding === 'json' || metadata.has('hsdk.view')) return;
    const output = Number(metadata.get('hsdk.output'));
    const type = parsed(metadata.get('hsdk.layout') ?? '', (json) => typeOf(json as Layout));
    if (!type?.identity || type.identity !== outputs[output]?.identity || this.topics.has(output)) {
      throw this.unreadable(`the channel of ${topic} is corrupt`);
    }
    this.channels[id] = output;
    this.topics.set(output, { type, decode: encodingOf(type, version).decode });
  }

  unreadable(why: string): RuntimeError {
    const message = `${this.path} cannot be read as a recording: ${why}`;
    return new RuntimeError('CodecError', escapeControls(message), {
      token: tokens.RECORDING_UNREADABLE,
    });
  }
}

/** What `read` makes of a text's JSON, or undefined if either fails. */
function parsed<T>(text: string, read: (json: unknown) => T): T | undefined {
  try {
    return read(JSON.parse(text));
  } catch {
    return undefined;
  }
}
