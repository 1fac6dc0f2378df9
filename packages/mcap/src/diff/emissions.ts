import type { PayloadType } from '@hsdk/graph';
import { portNames } from '../compare/options.ts';
import { MOMENT_BYTES, Tag } from '../format/entries.ts';
import { Fingerprinter } from '../format/fingerprint.ts';
import { type Layout, typeOf } from '../format/layout.ts';
import type { ChunkEntries } from '../reading/chunk-entries.ts';
import type { Recording } from '../reading/recording.ts';

/** What a value is compared by, when the value itself is not at hand. */
export interface Fingerprint {
  readonly form: number;
  readonly bytes: Uint8Array;
}

/** A recorded sample. The file has its value, its fingerprint, or both. */
export interface Emission {
  readonly sequence: number;
  readonly captureTime: number;
  readonly value: (() => unknown) | undefined;
  readonly fingerprint: Fingerprint | undefined;
}

/** What one reading of a file tells of a port. */
export class RecordedPort {
  type: PayloadType | undefined;
  count = 0;
  /** Whether its capture times never go back. */
  isOrdered = true;
  lastTime: number = Number.NEGATIVE_INFINITY;
  private fingerprinter: Fingerprinter | undefined;

  constructor(
    readonly identity: string,
    /** False for a source that was not recorded, of which the file says nothing. */
    readonly isHeld: boolean,
  ) {}

  fingerprintOf({ fingerprint, value }: Emission): Fingerprint {
    if (fingerprint) return fingerprint;
    this.fingerprinter ??= new Fingerprinter(this.type as PayloadType);
    const bytes = Buffer.concat(this.fingerprinter.take(value?.()));
    return { form: this.fingerprinter.form, bytes };
  }
}

/** A recording as the samples of its ports, whether it holds them whole or as fingerprints. */
export class Emissions {
  readonly ports: Map<string, RecordedPort> = new Map();
  private readonly names: readonly (string | undefined)[];
  /** By output: the entry that stands for each of its samples. */
  private readonly tags: number[] = [];
  /** A file that is still being recorded grows between readings. */
  private chunks = 0;

  constructor(readonly recording: Recording) {
    const { manifest, topics } = recording;
    this.names = portNames(manifest);
    const ports = manifest.outputs.map(({ identity, operator }, id) => {
      const { source, inbox } = manifest.operators[operator];
      this.tags[id] = source && !inbox ? Tag.Sample : Tag.Emitted;
      const port = new RecordedPort(identity, topics.has(id) || this.tags[id] === Tag.Emitted);
      port.type = topics.get(id)?.type;
      if (this.names[id] !== undefined) this.ports.set(this.names[id], port);
      return port;
    });
    for (const entry of recording.chunks()) {
      this.chunks++;
      while (entry.next()) {
        const port = ports[entry.subject];
        if (entry.tag === Tag.Layout) port.type ??= this.typeAt(entry);
        if (entry.tag !== this.tags[entry.subject]) continue;
        port.count++;
        port.isOrdered &&= entry.captureTime >= port.lastTime;
        port.lastTime = entry.captureTime;
      }
    }
  }

  /** Gives each sample of a named port to `visit`, and yields after each chunk. */
  *read(visit: (port: string, emission: Emission) => void): Generator<void, void> {
    const { recording, names, tags } = this;
    const counts = names.map(() => 0);
    const values: Emission['value'][] = [];
    let left = this.chunks;
    for (const entry of recording.chunks()) {
      if (left-- === 0) return;
      while (entry.next()) {
        const { tag, subject } = entry;
        if (tag === Tag.Sample) values[subject] = recording.laterValueAt(entry);
        if (tag !== tags[subject] || names[subject] === undefined) continue;
        visit(names[subject], {
          sequence: counts[subject]++,
          captureTime: entry.captureTime,
          value: values[subject],
          fingerprint:
            tag === Tag.Emitted
              ? { form: entry.u8(8), bytes: entry.rest(MOMENT_BYTES) }
              : undefined,
        });
        values[subject] = undefined;
      }
      yield;
    }
  }

  private typeAt(entry: ChunkEntries): PayloadType {
    try {
      return typeOf(JSON.parse(Buffer.from(entry.rest(0)).toString()) as Layout);
    } catch {
      const { path } = this.recording.manifest.outputs[entry.subject];
      throw this.recording.unreadable(`the type of ${path} is corrupt`);
    }
  }
}
