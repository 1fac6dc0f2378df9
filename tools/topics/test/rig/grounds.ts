import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ipc } from '@hsdk/ipc';
import { nats } from '@hsdk/nats';
import { NatsServer, needsNatsServer } from '../../../checks/nats-server.ts';

/** Passes connections on, and can cut them all, or one as soon as it has passed certain bytes. */
async function proxy(at, target) {
  const sockets = new Set();
  let lastWords: Buffer | undefined;
  const server = createServer((near) => {
    const far = connect(target);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('error', () => {}).on('close', () => sockets.delete(from) && to.end());
      from.pipe(to);
      from.on('data', (chunk) => {
        if (!lastWords || !chunk.includes(lastWords)) return;
        lastWords = undefined;
        from.destroy();
        to.unpipe().resume();
      });
    }
  });
  await once(server.listen(at), 'listening');
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  const cutAfter = (bytes) => {
    lastWords = bytes;
  };
  return { server, cut, cutAfter, close: () => cut(server.close()) };
}

let topics = 0;

/** What a suite needs of a transport: fresh topics, and a way to one that can be cut. */
export const ipcGround = {
  name: 'ipc',
  missing: false,
  async open() {
    const directory = mkdtempSync(join(tmpdir(), 'hsdk-'));
    const folder = join(directory, `hsdk-${process.getuid()}`);
    const pathOf = (uri) => join(folder, `${uri.slice(6)}.sock`);
    mkdirSync(folder, { mode: 0o700 });
    return {
      directory,
      pathOf,
      transports: [ipc({ directory })],
      topic: () => `ipc://t${++topics}`,
      async detour(uri) {
        return { uri: `${uri}-far`, ...(await proxy(pathOf(`${uri}-far`), pathOf(uri))) };
      },
      close: () => rmSync(directory, { recursive: true, force: true }),
    };
  },
};

export const natsGround = {
  name: 'nats',
  missing: needsNatsServer().missing,
  async open(flags?, settings?) {
    const server = await new NatsServer(flags, settings).start();
    const host = '127.0.0.1';
    return {
      server,
      transports: [nats()],
      topic: () => `nats://${host}:${server.port}/test.t${++topics}`,
      async detour(uri) {
        const way = await proxy({ host, port: 0 }, { host, port: server.port });
        return { uri: uri.replace(`:${server.port}/`, `:${way.server.address().port}/`), ...way };
      },
      close: () => server.dispose(),
    };
  },
};

export const grounds = [ipcGround, natsGround].filter(({ missing }) => !missing);
