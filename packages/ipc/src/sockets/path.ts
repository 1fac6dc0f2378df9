import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { RuntimeError } from '@hsdk/diagnostics';
import { socketFolder } from '@hsdk/files';

/** The longest path that a Unix socket may have on every system. */
const MAX_PATH_BYTES = 103;

/** Where a topic's socket is: in a folder that only this user can enter, which is made if need be. */
export async function socketPath(directory: string | undefined, uri: string): Promise<string> {
  const folder = await socketFolder(directory);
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
