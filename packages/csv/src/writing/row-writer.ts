import { once } from 'node:events';
import { createWriteStream, type WriteStream } from 'node:fs';
import { finished } from 'node:stream/promises';
import { RuntimeError } from '@hsdk/diagnostics';
import { systemRefusal } from '../refusal.ts';

/** Appends lines to a file as they come, and makes its caller wait when the disk is behind. */
export class RowWriter {
  private readonly stream: WriteStream;

  private constructor(
    readonly path: string,
    flags: string,
  ) {
    this.stream = createWriteStream(path, { flags, highWaterMark: 1 << 18 });
    // A failure is kept in `errored`, and reported by the next `write` or by `close`.
    this.stream.on('error', () => {});
  }

  /** Opens a file for writing. With `mustBeNew`, one that exists is refused and left as it is. */
  static async open(path: string, mustBeNew: boolean): Promise<RowWriter> {
    const writer = new RowWriter(path, mustBeNew ? 'wx' : 'w');
    await writer.reporting(once(writer.stream, 'ready'));
    return writer;
  }

  /** Gives a promise only when the caller should wait. */
  write(line: string): Promise<void> | undefined {
    const { stream } = this;
    if (stream.errored) return this.reporting(Promise.reject(stream.errored));
    return stream.write(`${line}\n`) ? undefined : this.reporting(once(stream, 'drain'));
  }

  /** Resolves once every line is in the file. */
  close(): Promise<void> {
    return this.reporting(finished(this.stream.end()));
  }

  private async reporting(work: Promise<unknown>): Promise<void> {
    try {
      await work;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') {
        throw systemRefusal('CSV_WRITE_FAILED', this.path, error);
      }
      const message = `${this.path} exists; choose another path, or pass overwrite: true`;
      throw new RuntimeError('DuplicateName', message, { token: 'CSV_OUTPUT_EXISTS' });
    }
  }
}
