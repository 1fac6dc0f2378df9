import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { connect, type Server } from 'node:net';
import { RuntimeError } from '@hsdk/diagnostics';

async function isStale(path: string): Promise<boolean> {
  const probe = connect(path);
  try {
    await once(probe, 'connect');
    return false;
  } catch (error) {
    return ['ECONNREFUSED', 'ENOENT', 'ENOTSOCK'].includes(
      (error as NodeJS.ErrnoException).code ?? '',
    );
  } finally {
    probe.destroy();
  }
}

/** Listens on a socket, in place of one that a crash has left behind. */
export async function listenAt(server: Server, path: string): Promise<void> {
  try {
    await once(server.listen(path), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (!(await isStale(path))) {
      throw new RuntimeError(
        'DuplicateName',
        'another producer has this topic; stop it, or choose another name',
      );
    }
    await rm(path, { force: true });
    await once(server.listen(path), 'listening');
  }
}
