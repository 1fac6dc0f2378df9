import { randomBytes } from 'node:crypto';
import { access, chmod, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { systemRefusal } from '../refusal.ts';

/** A file that is being written, and takes the place of another only when it is whole. */
export interface Draft {
  /** Where to write. */
  readonly path: string;
  /** Puts the draft in its target's place. */
  commit(): Promise<void>;
  /** Removes the draft, unless it was committed. */
  discard(): Promise<void>;
}

async function createDraft(target: string): Promise<Draft> {
  const existing = await stat(target).catch(() => undefined);
  if (existing?.isDirectory()) throw new Error('this is a folder; name a file');
  // A pipe or a terminal has no content to protect, and must not be renamed over.
  if (existing !== undefined && !existing.isFile()) {
    return { path: target, commit: async () => {}, discard: async () => {} };
  }
  const real = existing ? await realpath(target) : target;
  if (existing) await access(real, constants.W_OK);
  const path = `${real}.${randomBytes(4).toString('hex')}.partial`;
  await writeFile(path, '', { flag: 'wx' });
  if (existing) await chmod(path, existing.mode);
  return { path, commit: () => rename(path, real), discard: () => rm(path, { force: true }) };
}

/** Begins a draft beside `target`, which need not exist. Links and permissions are kept. */
export function draftOf(target: string): Promise<Draft> {
  return createDraft(target).catch((error) => {
    throw systemRefusal('CSV_WRITE_FAILED', target, error);
  });
}
