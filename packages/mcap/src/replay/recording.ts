import { fileURLToPath } from 'node:url';
import { createDiagnostic, type Diagnostic, RuntimeError } from '@hsdk/diagnostics';
import type { PayloadType } from '@hsdk/graph';
import type { Channel } from '@mcap/core';
import { encodingOf } from '../encodings/choose.ts';
import type { Encoding } from '../encodings/encoding.ts';
import { Damage } from '../format/file-bytes.ts';
import { typeOf } from '../format/layout.ts';
import type { Manifest } from '../format/manifest.ts';
import { RECORDING_VERSION } from '../format/version.ts';
import { recordsOf } from './records.ts';
import { type ChannelUse, type Stretch, stretchOf } from './stretch.ts';

/** An output whose samples are in the file. */
export interface Topic {
  readonly output: number;
  readonly type: PayloadType;
  readonly decode: Encoding['decode'];
}

/** A recording's file, which can be read from its start any number of times. */
export class Recording {
  readonly path: string;
  readonly manifest: Manifest;
  /** By the id of their output in the manifest. */
  readonly topics: Map<number, Topic> = new Map();
  /** Set once a reading has met the end of what is whole. */
  damage: Diagnostic | undefined;
  private readonly channels: ChannelUse[] = [];

  /** Reads the channels, which all come before the first chunk. */
  constructor(file: string | URL) {
    this.path = file instanceof URL ? fileURLToPath(file) : file;
    let manifest: Manifest | undefined;
    try {
      for (const record of recordsOf(this.path)) {
        if (record.type === 'WholeChunk') break;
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

  /** The file's stretches, as far as it is whole. */
  *stretches(): Generator<Stretch, void> {
    try {
      for (const record of recordsOf(this.path)) {
        if (record.type === 'WholeChunk') yield stretchOf(record, this.channels);
      }
    } catch (error) {
      if (!(error instanceof Damage)) throw this.unreadable((error as Error).message);
      const message = `${this.path} is read as far as it is whole: ${error.message}.`;
      this.damage ??= createDiagnostic('RECORDING_INCOMPLETE', { detail: { message } });
    }
  }

  private readManifest({ id, metadata }: Channel): Manifest {
    const text = metadata.get('hsdk.manifest');
    if (text === undefined) throw this.unreadable('hsdk did not record it');
    const manifest: Manifest = JSON.parse(text);
    if (!(manifest.version <= RECORDING_VERSION)) {
      const message = `${this.path} has format ${manifest.version}, and this release reads up to ${RECORDING_VERSION}`;
      throw new RuntimeError('NotSupported', message, { token: 'RECORDING_VERSION_UNSUPPORTED' });
    }
    this.channels[id] = 'schedule';
    return manifest;
  }

  private addTopic({ id, metadata, topic, messageEncoding }: Channel, { outputs }: Manifest): void {
    this.channels[id] = messageEncoding === 'json' ? 'view' : 'samples';
    if (messageEncoding === 'json') return;
    const output = Number(metadata.get('hsdk.output'));
    const type = typeOf(JSON.parse(metadata.get('hsdk.layout') ?? ''));
    if (type.identity !== outputs[output]?.identity)
      throw this.unreadable(`the channel of ${topic} is corrupt`);
    this.topics.set(output, { output, type, decode: encodingOf(type).decode });
  }

  unreadable(why: string): RuntimeError {
    const message = `${this.path} cannot be read as a recording: ${why}`;
    return new RuntimeError('CodecError', message, { token: 'RECORDING_UNREADABLE' });
  }
}
