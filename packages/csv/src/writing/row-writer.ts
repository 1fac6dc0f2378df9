import { once } from 'node:events';
import { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { OutputFile } from '@hsdk/files';
import type { RowBytes } from './row-bytes.ts';

/** A write has a cost of its own, so rows are gathered up to this size, or to the end of the tick. */
const BATCH_BYTES = 2 ** 16;

/** Appends rows to a file as they come, and makes its caller wait when the disk is behind. */
export class RowWriter {
  /** How many bytes it has handed on. */
  size = 0;
  private readonly stream: Writable;
  private flushing: NodeJS.Immediate | undefined;
  private ended: Promise<void> | undefined;
  /** Whether a failure has been given to the caller, who needs to hear of it only once. */
  private isReported = false;

  constructor(
    file: OutputFile,
    private readonly rows: RowBytes,
  ) {
    const write = (bytes: Uint8Array, done: (error?: Error) => void): void =>
      void file.write(bytes).then(() => done(), done);
    this.stream = new Writable({
      highWaterMark: 1 << 18,
      write: (batch, _, done) => write(batch, done),
      writev: (batches, done) => write(Buffer.concat(batches.map(({ chunk }) => chunk)), done),
    });
    // A failure is kept in `errored`, and reported by the next `write` or by `end`.
    this.stream.on('error', () => {});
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
  async end(): Promise<void> {
    if (this.isReported) return;
    this.flush();
    this.ended ??= this.reporting(finished(this.stream.end()));
    await this.ended;
  }

  private flush(): void {
    clearImmediate(this.flushing);
    this.flushing = undefined;
    this.size += this.rows.length;
    if (this.rows.length > 0) this.stream.write(this.rows.take());
  }

  private async reporting(work: Promise<unknown>): Promise<void> {
    try {
      await work;
    } catch (error) {
      this.isReported = true;
      throw error;
    }
  }
}
