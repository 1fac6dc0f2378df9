import {
  closeSync,
  existsSync,
  lstatSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { isSameFile, statOf, type Target } from './target.ts';

/** How long a lock file may be empty, between its creation and its first write. */
const BLANK_MS = 5000;

/**
 * Keeps this user's other writers, in any thread or process, off a path until the returned function
 * is called. The lock file is in the temporary folder, so a killed run leaves none beside the data.
 *
 * Where none can be made, the writer goes on without. A new file is still created exclusively, and
 * a draft still replaces only the file that was there at its start.
 */
export function lock(target: Target): () => void {
  const { dev, ino } = statSync(dirname(target.real), { bigint: true });
  const key = [process.getuid?.() ?? 0, dev, ino, crc32(basename(target.real))].join('-');
  const path = join(tmpdir(), `hsdk-${key}.lock`);
  let holder: ReturnType<typeof take>;
  try {
    holder = take(path);
  } catch {
    return () => {};
  }
  if (typeof holder === 'function') return holder;
  throw target.inUse(`is being written by ${holder}; choose another path`);
}

/** Gives the function that releases the lock, or else says who holds it. */
function take(path: string): (() => void) | string {
  let fd: number;
  try {
    fd = openSync(path, 'wx', 0o600);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const holder = holderOf(path);
    if (holder !== undefined) return holder;
    rmSync(path, { force: true });
    return take(path);
  }
  const release = (): void => {
    rmSync(path, { force: true });
    closeSync(fd);
  };
  try {
    writeSync(fd, `${process.pid} ${fd}`);
  } catch (error) {
    release();
    throw error;
  }
  return release;
}

/** Who holds a lock; undefined if its process or thread has ended without releasing it. */
function holderOf(path: string): string | undefined {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) return undefined;
  const [, pid, fd] = /^(\d+) (\d+)$/.exec(readFileSync(path, 'latin1')) ?? [];
  if (pid === undefined)
    return Date.now() - found.mtimeMs < BLANK_MS ? 'another writer' : undefined;
  if (!isOpenIn(Number(pid), Number(fd), path)) return undefined;
  return Number(pid) === process.pid ? 'another writer in this process' : `process ${pid}`;
}

/** Linux shows whether the file is still open, which tells a holder from a later owner of its id. */
function isOpenIn(pid: number, fd: number, path: string): boolean {
  try {
    if (!existsSync('/proc/self/fd')) return process.kill(pid, 0);
    return isSameFile(statOf(`/proc/${pid}/fd/${fd}`), statOf(path));
  } catch {
    return false;
  }
}
