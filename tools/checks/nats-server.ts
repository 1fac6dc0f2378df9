import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { type Need, needsProgram } from './needs.ts';

/** Debian puts the server where an ordinary user's PATH does not lead. */
export function needsNatsServer(): Need {
  process.env.PATH += `${delimiter}/usr/sbin`;
  return needsProgram('nats-server');
}

/** A NATS server of a test's own, on a free loopback port and in a temporary folder. */
export class NatsServer {
  port = -1;
  readonly folder: string = mkdtempSync(join(tmpdir(), 'hsdk-nats-'));
  private child: ChildProcess | undefined;
  private readonly flags: readonly string[];

  /** `settings` is the text of a configuration file. */
  constructor(flags: readonly string[] = ['-js'], settings = '') {
    const file = join(this.folder, 'server.conf');
    writeFileSync(file, `${settings}\n`);
    this.flags = settings ? ['-c', file, ...flags] : flags;
  }

  /** Starts it, on the port and with the store that it had if it has run before. */
  async start(): Promise<this> {
    const args = ['-a', '127.0.0.1', '-p', String(this.port), '-sd', this.folder, ...this.flags];
    const child = spawn(needsNatsServer().path, args, { stdio: ['ignore', 'ignore', 'pipe'] });
    this.child = child;
    let log = '';
    await new Promise<void>((resolve, reject) => {
      child.on('exit', () => reject(new Error(`nats-server has ended:\n${log}`)));
      child.stderr.on('data', (text) => {
        log += text;
        if (log.includes('Server is ready')) resolve();
      });
    });
    this.port = Number(/client connections on [\d.]+:(\d+)/.exec(log)?.[1]);
    return this;
  }

  /** Ends it as `kill -9` does, unless given another signal. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    if (this.child?.kill(signal)) await once(this.child, 'exit');
  }

  /** Freezes it, so that its connections stay open and silent, or lets it go on. */
  freeze(isFrozen = true): void {
    this.child?.kill(isFrozen ? 'SIGSTOP' : 'SIGCONT');
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
