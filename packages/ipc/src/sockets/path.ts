import { createHash } from 'node:crypto';
import { lstat, mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { RuntimeError } from '@hsdk/diagnostics';

/** The longest path that a Unix socket may have on every system. */
const MAX_PATH_BYTES = 103;

/** Where a topic's socket is: in a folder that only this user can enter, which is made if need be. */
export async function socketPath(directory: string, uri: string): Promise<string> {
  const uid = process.getuid?.();
  if (uid === undefined) {
    throw new RuntimeError('NotSupported', 'ipc:// needs Unix sockets; on Windows, use nats://');
  }
  const folder = resolve(directory, `hsdk-${uid}`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const found = await lstat(folder);
  if (!found.isDirectory() || found.uid !== uid || (found.mode & 0o077) !== 0) {
    const message = `${folder} is not a folder that is yours alone; remove it, or set HSDK_IPC_DIR`;
    throw new RuntimeError('Failure', message);
  }
  const name = uri.slice('ipc://'.length);
  const names = [
    name.replaceAll('/', '+'),
    `=${createHash('sha256').update(name).digest('hex').slice(0, 20)}`,
  ];
  const path = names
    .map((it) => join(folder, `${it}.sock`))
    .find((it) => Buffer.byteLength(it) <= MAX_PATH_BYTES);
  if (path !== undefined) return path;
  throw new RuntimeError(
    'InvalidArgument',
    `${folder} is too long a path to hold a socket; choose a shorter one`,
  );
}
