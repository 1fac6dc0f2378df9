import { readdir } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { socketFolder } from '@hsdk/files';
import { Slabs } from '@hsdk/runtime/topics';
import { controlValue, Splitter } from './sockets/messages.ts';
import type { IpcOptions } from './spec.ts';

/**
 * An `ipc://` topic that has a producer.
 * @internal
 */
export interface IpcTopic {
  /** A name that is too long for a socket's path is known only by its hash, as `ipc://=1f3a…`. */
  readonly uri: string;
  /** Its payload's identity; undefined if the producer is too busy to say. */
  readonly type: string | undefined;
}

const TIMEOUT_MS = 2000;
const MAX_GREETING_BYTES = 2 ** 20;

/** Reads a producer's greeting and asks for nothing, so it is no subscriber. Undefined for a stale socket. */
function probe(path: string): Promise<Pick<IpcTopic, 'type'> | undefined> {
  return new Promise((resolve) => {
    const socket = connect(path);
    let found: Pick<IpcTopic, 'type'> | undefined;
    const message = (bytes: Uint8Array): void => {
      const type = (controlValue(bytes) as unknown[] | undefined)?.[2];
      if (typeof type === 'string') found = { type };
      socket.destroy();
    };
    const oversized = (): void => void socket.destroy();
    const splitter = new Splitter(MAX_GREETING_BYTES, { message, oversized }, new Slabs());
    socket.setTimeout(TIMEOUT_MS, () => socket.destroy());
    socket.on('connect', () => {
      found = { type: undefined };
    });
    socket.on('data', (chunk) => splitter.take(chunk));
    // Whatever the error, the socket closes next.
    socket.on('error', () => {});
    socket.on('close', () => resolve(found));
  });
}

/**
 * The topics that this user's processes are producing, sorted by name.
 * @internal
 */
export async function listIpcTopics(
  options: Pick<IpcOptions, 'directory'> = {},
): Promise<IpcTopic[]> {
  const folder = await socketFolder(options.directory);
  const files = (await readdir(folder)).filter((it) => it.endsWith('.sock')).sort();
  const found = await Promise.all(files.map((it) => probe(join(folder, it))));
  return files.flatMap((file, index) => {
    const uri = `ipc://${file.slice(0, -'.sock'.length).replaceAll('+', '/')}`;
    return found[index] ? [{ uri, ...found[index] }] : [];
  });
}
