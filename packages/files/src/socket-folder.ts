import { lstat, mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { RuntimeError } from '@hsdk/diagnostics';

/**
 * The folder for this user's sockets, which nobody else can enter. It is made if need be, in
 * `HSDK_IPC_DIR` or `/tmp` unless another place is given. It is not in `TMPDIR`, which differs between
 * a shell and a service of the same user.
 * @internal
 */
export async function socketFolder(
  directory: string = process.env.HSDK_IPC_DIR || '/tmp',
): Promise<string> {
  const uid = process.getuid?.();
  if (uid === undefined) {
    const message = 'this needs Unix sockets, which Windows lacks; for topics, use nats://';
    throw new RuntimeError('NotSupported', message);
  }
  const folder = resolve(directory, `hsdk-${uid}`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const found = await lstat(folder);
  if (found.isDirectory() && found.uid === uid && (found.mode & 0o077) === 0) return folder;
  const message = `${folder} is not a folder that is yours alone; remove it, or set HSDK_IPC_DIR`;
  throw new RuntimeError('Failure', message);
}
