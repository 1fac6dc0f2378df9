import { type BigIntStats, chmodSync, chownSync, renameSync } from 'node:fs';
import { isSameFile, statOf, type Target } from './target.ts';

/** Gives a draft the permissions of the file that it is to replace, and its owner where allowed. */
export function copyAccess(old: BigIntStats, draft: string): void {
  try {
    chmodSync(draft, Number(old.mode));
    chownSync(draft, Number(old.uid), Number(old.gid));
  } catch {
    // Only root may give a file away, and some file systems have no permissions.
  }
}

/** Refuses to replace what somebody else has put at `path` since `old` was seen there. */
export function checkUnchanged(
  target: Target,
  path: string,
  old: BigIntStats | undefined,
  draft: string,
): void {
  const now = statOf(path);
  if (now === undefined) return;
  if (isSameFile(now, old) && now.size === old?.size && now.mtimeNs === old.mtimeNs) return;
  throw target.inUse(`was changed by something else meanwhile, so the new data stays in ${draft}`);
}

/** Puts a draft in a file's place, in one step. */
export function moveInto(target: Target, path: string, draft: string): void {
  try {
    renameSync(draft, path);
  } catch (error) {
    throw target.failure(error, `; the new data stays in ${draft}`);
  }
}
