import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { ByteList } from './byte-list.ts';

const MEMORY_BYTES = 2 ** 15;

/** Bytes that are put aside until the end. All but the latest wait in a file that has no name. */
export class Spool {
  length = 0;
  private readonly latest = new ByteList();
  private descriptor: number | undefined;

  /** The file is made beside `path`, since the system's temporary folder may itself be memory. With no path there is none. */
  constructor(private readonly path: string | undefined) {}

  add(bytes: Uint8Array): void {
    this.length += bytes.length;
    this.latest.add(bytes);
    if (this.latest.length < MEMORY_BYTES || this.path === undefined) return;
    // The global loads on first use, where an import would delay the start of every recorded run.
    this.descriptor ??= openUnnamed(`${this.path}.${crypto.randomUUID()}`);
    if (this.descriptor === undefined) return;
    writeFileSync(this.descriptor, this.latest.bytes);
    this.latest.length = 0;
  }

  /** Gives all that was added, once, in pieces that are each valid until the next. */
  *pieces(): Generator<Uint8Array> {
    const { descriptor } = this;
    if (descriptor !== undefined) {
      const piece = new Uint8Array(MEMORY_BYTES);
      for (let position = 0, count = 1; count > 0; position += count) {
        count = readSync(descriptor, piece, { position });
        yield piece.subarray(0, count);
      }
      closeSync(descriptor);
    }
    yield this.latest.bytes;
  }
}

/** Undefined where no file can be made, as beside a device. That must not cost the recording. */
function openUnnamed(path: string): number | undefined {
  try {
    const descriptor = openSync(path, 'wx+');
    unlinkSync(path);
    return descriptor;
  } catch {
    return undefined;
  }
}
