import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** Keeps DDS on loopback with multicast off, in a domain that no robot is likely to use. */
export const LOOPBACK_ENV = {
  CYCLONEDDS_URI:
    '<General><Interfaces><NetworkInterface name="lo"/></Interfaces><AllowMulticast>false</AllowMulticast></General>' +
    '<Discovery><ParticipantIndex>auto</ParticipantIndex><Peers><Peer address="127.0.0.1"/></Peers></Discovery>' +
    '<Internal><SocketReceiveBufferSize max="32MiB"/></Internal>',
  ROS_DOMAIN_ID: '87',
  ROS_STATIC_PEERS: '',
  ROS_LOCALHOST_ONLY: '',
  ROS_AUTOMATIC_DISCOVERY_RANGE: '',
  ROS_DISTRO: '',
};

/** A DDS implementation. `humble` is Cyclone with that release's announcements. */
export type Vendor = 'cyclone' | 'humble' | 'fastdds';

const root = fileURLToPath(new URL('..', import.meta.url));
const recipes: Record<Vendor, [source: string, commands: string[]]> = {
  cyclone: ['cyclone.c', ['idlc messages.idl', 'gcc -O2 cyclone.c messages.c -lddsc -o made']],
  humble: [
    'cyclone.c',
    ['idlc -DHUMBLE messages.idl', 'gcc -DHUMBLE cyclone.c messages.c -lddsc -o made'],
  ],
  fastdds: [
    'fastdds.cpp',
    [
      'fastddsgen -replace -cs messages.idl',
      'g++ fastdds.cpp messages.cxx messagesPubSubTypes.cxx -lfastrtps -lfastcdr -o made',
    ],
  ],
};

/** Compiles a peer, unless that has been done for these sources, and gives its path. */
export function buildPeer(vendor: Vendor): string {
  const [source, commands] = recipes[vendor];
  const files = [source, 'messages.idl'];
  const hash = createHash('sha256').update(commands.join());
  for (const file of files) hash.update(readFileSync(join(root, 'peers', file)));
  const folder = join(root, 'node_modules/.cache', hash.digest('hex').slice(0, 16));
  const program = join(folder, vendor);
  if (existsSync(program)) return program;
  mkdirSync(folder, { recursive: true });
  for (const file of files) copyFileSync(join(root, 'peers', file), join(folder, file));
  for (const [command, ...args] of commands.map((it) => it.split(' '))) {
    execFileSync(command, args, { cwd: folder, stdio: 'pipe' });
  }
  renameSync(join(folder, 'made'), program);
  return program;
}

/**
 * What a peer does. Fast DDS has only the first two.
 * - `pub` prints `ready` once it has a reader, and sends `count` scans at each `send()`.
 * - `sub` prints `ready`, and then a line for each of `count` scans.
 * - `echo` answers each scan on `TOPIC/ping` on `TOPIC/pong`, and `ping` prints `count` round trips in nanoseconds.
 * - `film` sends `count` images at 30 Hz and prints how long that took, and `watch` prints a line for each.
 * - `nodes` prints `ready`, and then each node that is announced, with its endpoints.
 */
export type Role = 'pub' | 'sub' | 'echo' | 'ping' | 'film' | 'watch' | 'nodes';

/** How a peer sends or receives. */
export interface PeerOptions {
  /** Also its history's depth. */
  readonly count?: number;
  /** The ranges of a scan, or the height of an image. */
  readonly size?: number;
  /** Letters, as its source explains; `r` unless given. */
  readonly qos?: string;
}

/** A running peer. */
export class Peer {
  /** What it has printed. */
  readonly lines: string[] = [];
  /** Resolves when it has ended. */
  readonly ended: Promise<unknown>;
  readonly child: ChildProcess;

  constructor(vendor: Vendor, role: Role, topic: string, options: PeerOptions = {}) {
    const { count = 1, size = 8, qos = 'r' } = options;
    const child = spawn(buildPeer(vendor), [role, topic, `${count}`, `${size}`, qos], {
      env: { ...process.env, ...LOOPBACK_ENV },
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    createInterface(child.stdout).on('line', (line) => this.lines.push(line));
    child.stdin.on('error', () => {});
    this.child = child;
    this.ended = once(child, 'close');
  }

  /** Has a `pub` send its scans, once it is ready. */
  send(): this {
    this.child.stdin?.write('.');
    return this;
  }

  /** Has a `pub` leave in good order. */
  async leave(): Promise<void> {
    this.child.stdin?.end();
    await this.ended;
  }

  async kill(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.ended;
  }
}
