import { closeSync, openSync, writeFileSync } from 'node:fs';

/** One file of the recent past. It is made at its first write, and a failure only marks it. */
export class Segment {
  bytes = 0;
  /** When it failed, by `performance.now()`. Nothing more is written to it then. */
  failedAtMs: number | undefined;
  private descriptor: number | undefined;

  constructor(
    readonly file: string,
    /** How long the run had lasted when it began. */
    readonly startTime: number,
    private readonly prepare: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  writeSync(bytes: Uint8Array): void {
    if (this.failedAtMs !== undefined || bytes.length === 0) return;
    try {
      if (this.descriptor === undefined) this.prepare();
      this.descriptor ??= openSync(this.file, 'wx');
      writeFileSync(this.descriptor, bytes);
      this.bytes += bytes.length;
    } catch (error) {
      this.failedAtMs = performance.now();
      this.onError(error);
    }
  }

  close(): void {
    try {
      if (this.descriptor !== undefined) closeSync(this.descriptor);
    } catch (error) {
      this.onError(error);
    }
  }
}
