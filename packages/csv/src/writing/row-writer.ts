import { setImmediate } from 'node:timers/promises';
import type { OutputFile } from '@hsdk/files';

/** With this much text unwritten, the caller waits for the disk. */
const MAX_PENDING = 2 ** 17;

/** Appends lines to a file as they come. A write has a cost of its own, so those of one tick share it. */
export class RowWriter {
  /** How many lines it has been given. */
  lines = 0;
  /** Whether the caller has been told of a failure. */
  isReported = false;
  private pending = '';
  /** After a failure it stays, so that nothing more is written. */
  private writing: Promise<void> | undefined;
  private failure: unknown;

  constructor(private readonly file: OutputFile) {}

  /** Adds a line. Gives a promise only when the caller should wait, or a write has failed. */
  write(line: string): Promise<void> | undefined {
    this.lines++;
    this.pending += `${line}\n`;
    this.writing ??= this.writePending().catch((error) => {
      this.failure = error;
    });
    return this.pending.length < MAX_PENDING && !this.failure ? undefined : this.flush();
  }

  /** Resolves once every line is in the file. */
  async flush(): Promise<void> {
    await this.writing;
    if (!this.failure) return;
    this.isReported = true;
    throw this.failure;
  }

  private async writePending(): Promise<void> {
    await setImmediate();
    while (this.pending !== '') {
      const bytes = Buffer.from(this.pending);
      this.pending = '';
      await this.file.write(bytes);
    }
    this.writing = undefined;
  }
}
