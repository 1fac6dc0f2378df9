import { once } from 'node:events';
import { createWriteStream, type WriteStream } from 'node:fs';
import { finished } from 'node:stream/promises';
import { RuntimeError } from '@hsdk/diagnostics';
import { systemRefusal } from '../refusal.ts';
import type { RowBytes } from './row-bytes.ts';

/** A write has a cost of its own, so rows are gathered up to this size, or to the end of the tick. */
const BATCH_BYTES = 2 ** 16;

/** Appends rows to a file as they come, and makes its caller wait when the disk is behind. */
export class RowWriter {
  private readonly stream: WriteStream;
  private flushing: NodeJS.Immediate | undefined;

  private constructor(
    readonly path: string,
    flags: string,
    private readonly rows: RowBytes,
  ) {
    this.stream = createWriteStream(path, { flags, highWaterMark: 1 << 18 });
    // A failure is kept in `errored`, and reported by the next `write` or by `close`.
    this.stream.on('error', () => {});
  }

  /** Opens a file for writing. With `'wx'`, one that exists is refused and left as it is. */
  static async open(path: string, flags: 'w' | 'wx' | 'a', rows: RowBytes): Promise<RowWriter> {
    const writer = new RowWriter(path, flags, rows);
    await writer.reporting(once(writer.stream, 'ready'));
    return writer;
  }

  /** Hears that there are more rows. Gives a promise only when the caller should wait. */
  write(): Promise<void> | undefined {
    if (this.flushing !== undefined && this.rows.length < BATCH_BYTES) return undefined;
    const { stream } = this;
    if (stream.errored) return this.reporting(Promise.reject(stream.errored));
    if (this.rows.length >= BATCH_BYTES) this.flush();
    else this.flushing = setImmediate(() => this.flush());
    return stream.writableNeedDrain ? this.reporting(once(stream, 'drain')) : undefined;
  }

  /** Resolves once every row is in the file. */
  close(): Promise<void> {
    this.flush();
    return this.reporting(finished(this.stream.end()));
  }

  private flush(): void {
    clearImmediate(this.flushing);
    this.flushing = undefined;
    if (this.rows.length > 0) this.stream.write(this.rows.take());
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
