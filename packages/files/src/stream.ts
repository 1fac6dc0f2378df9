import { closeSync, constants, openSync, write, writeSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { OutputFile } from './output.ts';
import { statOf, type Target } from './target.ts';

/** A full pipe is tried again after as long as it has been full, within these bounds. */
const MIN_PAUSE_MS = 0.05;
const MAX_PAUSE_MS = 20;
/** Within the five seconds for which a stop waits on a callback. */
const STALL_MS = 4000;

const writeSome = promisify(write);

/**
 * An output that is a pipe, a device or one of the process's descriptors. A pipe is not waited for
 * inside a system call, where a reader that has stalled would keep the process from ever ending.
 */
export class Stream implements OutputFile {
  readonly isFile = false;
  readonly path: string;
  readonly fd: number | undefined;
  private readonly isPipe: boolean;
  private readonly isOwn: boolean;
  private opened: number | undefined;
  private isOpen = true;
  /** Since when it has taken nothing; and when that was last so while no stop was waiting for it. */
  private stall: { readonly sinceMs: number; toleratedAtMs: number } | undefined;

  constructor(private readonly target: Target) {
    const found = statOf(target.real);
    this.path = target.real;
    this.fd = target.descriptor;
    this.isPipe = found?.isFIFO() === true;
    this.isOwn = Number(found?.uid) === process.getuid?.();
  }

  async write(bytes: Uint8Array): Promise<void> {
    for (let at = 0; at < bytes.length; ) {
      try {
        at += (await writeSome(this.descriptor(), bytes.subarray(at))).bytesWritten;
        this.stall = undefined;
      } catch (error) {
        await delay(this.pauseAfter(error));
      }
    }
  }

  writeSync(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; ) {
      try {
        at += writeSync(this.descriptor(), bytes, at);
        this.stall = undefined;
      } catch (error) {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, this.pauseAfter(error));
      }
    }
  }

  async commit(): Promise<void> {
    this.keep();
  }

  commitSync(): void {
    this.keep();
  }

  keep(): undefined {
    if (this.isOpen && this.opened !== undefined) closeSync(this.opened);
    this.isOpen = false;
  }

  discard(): void {
    this.keep();
  }

  /** Opened on first use, since a pipe cannot be until it has a reader. */
  private descriptor(): number {
    if (!this.isOpen) throw new Error('it has been closed');
    // Opened again, a file would be written from its start. A socket cannot be, nor another's pipe.
    if (this.fd !== undefined && !(this.isPipe && this.isOwn)) return this.fd;
    this.opened ??= openSync(this.path, constants.O_WRONLY | constants.O_NONBLOCK);
    return this.opened;
  }

  /** How long to wait before the next try. Throws unless a reader may yet come, or make room. */
  private pauseAfter(error: unknown): number {
    const { target } = this;
    const { code } = error as NodeJS.ErrnoException;
    const awaitsReader = code === 'ENXIO' && this.isPipe && this.fd === undefined;
    if (code !== 'EAGAIN' && !awaitsReader) throw target.failure(error);
    const nowMs = performance.now();
    this.stall ??= { sinceMs: nowMs, toleratedAtMs: nowMs };
    if (!target.options.isStopping?.()) this.stall.toleratedAtMs = nowMs;
    if (nowMs - this.stall.toleratedAtMs > STALL_MS) {
      throw target.failure(new Error('nothing read from it for four seconds of the stop'));
    }
    return Math.min(Math.max(nowMs - this.stall.sinceMs, MIN_PAUSE_MS), MAX_PAUSE_MS);
  }
}
