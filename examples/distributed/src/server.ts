import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';

/** A NATS server that lasts for one run. */
export interface Server {
  readonly url: string;
  stop(): Promise<void>;
}

/** Starts `nats-server` on a free loopback port, with its store in a temporary folder. */
export function startServer(): Promise<Server> {
  const store = mkdtempSync(join(tmpdir(), 'hsdk-nats-'));
  const child = spawn('nats-server', ['-a', '127.0.0.1', '-p', '-1', '-js', '-sd', store], {
    // Debian installs it in /usr/sbin.
    env: { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = new Promise<void>((resolve) =>
    child.on('close', () => resolve(rmSync(store, { recursive: true }))),
  );
  const stop = (): Promise<void> => {
    child.kill();
    return closed;
  };
  return new Promise((resolve, reject) => {
    const fail = (): void =>
      reject(new Error('nats-server did not start; install it, or pass the URL of a server'));
    child.on('error', fail).on('exit', fail);
    createInterface({ input: child.stderr }).on('line', (line) => {
      const address = /client connections on (\S+)/.exec(line)?.[1];
      if (address) resolve({ url: `nats://${address}`, stop });
    });
  });
}
