import { randomBytes } from 'node:crypto';
import { access, chmod, constants, mkdir, readdir, realpath, rename, stat } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { RuntimeError } from '@hsdk/diagnostics';

/** Where a video is written. */
export interface Destination {
  /** The file for ffmpeg to write: the target itself, or a draft if the target holds something. */
  readonly path: string;
  /** Puts a finished draft in the target's place. */
  commit(): Promise<void>;
}

/** A file that has one of the names for which a path such as `%06d.png` stands. */
async function findNumbered(target: string): Promise<string | undefined> {
  const [, before, after] = /^(.*?)%\d*d(.*)$/.exec(basename(target)) ?? [];
  if (before === undefined) return undefined;
  const names = await readdir(dirname(target)).catch(() => []);
  const isNumbered = (name: string): boolean =>
    name.startsWith(before) &&
    name.endsWith(after) &&
    /^\d+$/.test(name.slice(before.length, name.length - after.length));
  const name = names.find(isNumbered);
  return name && join(dirname(target), name);
}

/** Makes the folder, and checks that the file may be written, before any frame has been made. */
export async function prepareDestination(target: string, overwrite: boolean): Promise<Destination> {
  const existing = await stat(target).catch(() => undefined);
  const taken = existing ? target : await findNumbered(target);
  if (taken && !overwrite) {
    const message = `${taken} exists; choose another path, or pass overwrite: true`;
    throw new RuntimeError('DuplicateName', message, { token: 'VIDEO_OUTPUT_EXISTS' });
  }
  try {
    await mkdir(dirname(target), { recursive: true });
    await access(existing ? target : dirname(target), constants.W_OK);
  } catch (cause) {
    const message = `could not write ${target}: ${(cause as Error).message}`;
    throw new RuntimeError('Failure', message, { token: 'VIDEO_ENCODE_FAILED', cause });
  }
  // A pipe or a device has no content to protect, and must not be renamed over.
  if (!existing?.isFile()) return { path: target, commit: async () => {} };
  const real = await realpath(target);
  const path = `${real}.${randomBytes(4).toString('hex')}.partial${extname(target)}`;
  const commit = async (): Promise<void> => {
    await chmod(path, existing.mode);
    await rename(path, real);
  };
  return { path, commit };
}
