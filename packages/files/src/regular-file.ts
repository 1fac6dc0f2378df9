import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  fstatSync,
  fsync,
  fsyncSync,
  openSync,
  rmSync,
  truncateSync,
  write,
  writeSync,
} from 'node:fs';
import { promisify } from 'node:util';
import type { OutputFile } from './output.ts';
import { checkUnchanged, copyAccess, moveInto } from './replace.ts';
import { isSameFile, statOf, type Target } from './target.ts';

const writeSome = promisify(write);
const flush = promisify(fsync);

/** An output on a disk, written in place or as a draft. */
export class RegularFile implements OutputFile {
  readonly isFile = true;
  readonly path: string;
  readonly fd: number;
  /** The file that was there at the start. */
  private readonly old: BigIntStats | undefined;
  private readonly isDraft: boolean;
  private readonly isCreated: boolean;
  private isOpen = true;

  constructor(
    private readonly target: Target,
    private readonly unlock: () => void,
  ) {
    const { real, options } = target;
    const old = options.overwrite ? statOf(real) : undefined;
    // A rename would replace a read-only file too.
    if (old) accessSync(real, constants.W_OK);
    this.old = old;
    // A new or empty file is written in place, so that it can be watched as it grows.
    this.isDraft = options.draft === true || (old !== undefined && old.size > 0n);
    this.isCreated = this.isDraft || old === undefined;
    this.path = this.isDraft ? target.draftPath() : real;
    try {
      this.fd = openSync(this.path, this.isCreated ? 'ax' : 'a', old ? Number(old.mode) : 0o666);
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'EEXIST' ? target.exists() : error;
    }
    if (old && this.isDraft) copyAccess(old, this.path);
  }

  async write(bytes: Uint8Array): Promise<void> {
    let at = 0;
    try {
      while (at < bytes.length) at += (await writeSome(this.openFd(), bytes, at)).bytesWritten;
    } catch (error) {
      throw this.rollBack(at, error);
    }
  }

  writeSync(bytes: Uint8Array): void {
    let at = 0;
    try {
      while (at < bytes.length) at += writeSync(this.openFd(), bytes, at);
    } catch (error) {
      throw this.rollBack(at, error);
    }
  }

  async commit(): Promise<void> {
    // The slow part, off the thread. A failure is told only once, so it cannot be left to the next.
    if (this.isOpen && this.isDraft) await flush(this.fd).catch((error) => this.abandon(error));
    this.commitSync();
  }

  commitSync(): void {
    if (!this.isOpen) return;
    const { target, path } = this;
    try {
      // Without this, a power cut soon after the rename could leave neither file.
      if (this.isDraft) fsyncSync(this.fd);
    } catch (error) {
      this.abandon(error);
    }
    this.close(() => {
      if (!this.isDraft) return;
      checkUnchanged(target, target.real, this.old, path);
      moveInto(target, target.real, path);
    });
  }

  keep(): string | undefined {
    if (!this.isOpen) return undefined;
    if (fstatSync(this.fd).size === 0) return void this.discard();
    this.close();
    return this.isDraft ? this.target.keptIn(this.path) : undefined;
  }

  discard(): void {
    if (!this.isOpen) return;
    const isOwn = this.isAtPath();
    this.close(() => {
      if (isOwn && this.isCreated) rmSync(this.path);
      else if (isOwn) truncateSync(this.path);
    });
  }

  /** The descriptor's number may by now be that of another file. */
  private openFd(): number {
    if (!this.isOpen) throw new Error('it has been closed');
    return this.fd;
  }

  /** Somebody may have moved the file, and put another in its place. */
  private isAtPath(): boolean {
    return isSameFile(fstatSync(this.fd, { bigint: true }), statOf(this.path));
  }

  /** Takes back the part of a write that the disk took, and gives the error to throw. */
  private rollBack(bytes: number, error: unknown): Error {
    try {
      // By name, since Windows refuses to truncate a descriptor that appends.
      if (this.isOpen && this.isAtPath()) truncateSync(this.path, fstatSync(this.fd).size - bytes);
    } catch {
      // The disk has gone altogether, which the first error says.
    }
    return this.target.failure(error);
  }

  private abandon(error: unknown): never {
    this.close();
    throw this.target.failure(error, `; ${this.target.keptIn(this.path)}`);
  }

  private close(then?: () => void): void {
    this.isOpen = false;
    try {
      closeSync(this.fd);
      then?.();
    } catch (error) {
      throw this.target.failure(error);
    } finally {
      this.unlock();
    }
  }
}
