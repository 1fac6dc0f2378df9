import { once } from 'node:events';
import { readdir, readFile, rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { RuntimeError } from '@hsdk/diagnostics';
import { socketFolder } from '@hsdk/files';
import { type Answer, nameFileOf, type Request, type RunInfo, SOCKET_NAME } from './protocol.ts';

/** A change waits for the operator's callback, and perhaps for its restart. */
const ANSWER_MS = 30_000;

/** The system accepts a connection for a process that is alive, however busy that is. */
async function describe(socket: string, pid: number): Promise<RunInfo | undefined> {
  const probe = connect(socket);
  try {
    await once(probe, 'connect');
    return { name: await readFile(nameFileOf(socket), 'utf8'), pid, socket };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ECONNREFUSED') return undefined;
    await Promise.all([socket, nameFileOf(socket)].map((file) => rm(file, { force: true })));
    return undefined;
  } finally {
    probe.destroy();
  }
}

/** This user's runs that serve their parameters. It clears away what killed ones have left. */
export async function findRuns(): Promise<RunInfo[]> {
  const folder = await socketFolder();
  const found = (await readdir(folder)).flatMap((file) => {
    const pid = SOCKET_NAME.exec(file)?.[1];
    return pid ? describe(join(folder, file), Number(pid)) : [];
  });
  return (await Promise.all(found)).filter((run) => run !== undefined);
}

/** Sends a run a request, and gives its answer. */
export async function ask({ name, pid, socket }: RunInfo, request: Request): Promise<Answer> {
  const signal = AbortSignal.timeout(ANSWER_MS);
  try {
    return (await json(connect({ path: socket, signal }).end(JSON.stringify(request)))) as Answer;
  } catch (cause) {
    const why = signal.aborted ? 'is too busy to answer' : 'ended before it answered';
    const effect = request.set && signal.aborted ? '; the change may yet be made' : '';
    throw new RuntimeError('Failure', `${name} (process ${pid}) ${why}${effect}`, { cause });
  }
}
