import { closeSync, openSync, readSync, statSync } from 'node:fs';

/** Why a file cannot be read beyond some point. */
export class Damage extends Error {}

/** The damage of a file that ends too early. */
export class Truncated extends Damage {
  constructor() {
    super('it is cut short');
  }
}

/** The error for a folder, a pipe or a device. */
export class NotAFile extends Error {}

/** The damage of a record that cannot be right. */
export function corrupt(position: number): Damage {
  return new Damage(`the record at byte ${position} is corrupt`);
}

/** A record's opcode and length. */
export const RECORD_HEAD_BYTES = 9;

const READ_AHEAD_BYTES = 2 ** 14;

/** An open file. No length is trusted with memory unless the file's size bears it out. */
export class FileBytes {
  readonly size: number;
  private readonly descriptor: number;
  private window = Buffer.alloc(0);
  private windowAt = 0;

  /** `source` is where the bytes are, if not at the `path` that messages name. */
  constructor(
    readonly path: string,
    source: string = path,
  ) {
    const stats = statSync(source);
    // Opening a pipe would wait for its writer.
    if (!stats.isFile()) throw new NotAFile(`${path} is no regular file`);
    this.size = stats.size;
    this.descriptor = openSync(source, 'r');
  }

  /** Gives bytes that no later read changes, or throws `Truncated`. */
  read(position: number, length: number): Buffer {
    if (position + length > this.size) throw new Truncated();
    if (position < this.windowAt || position + length > this.windowAt + this.window.length) {
      const wanted = Math.min(Math.max(length, READ_AHEAD_BYTES), this.size - position);
      const window = Buffer.allocUnsafeSlow(wanted);
      if (readSync(this.descriptor, window, 0, wanted, position) < wanted) throw new Truncated();
      this.window = window;
      this.windowAt = position;
    }
    return this.window.subarray(position - this.windowAt, position - this.windowAt + length);
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
