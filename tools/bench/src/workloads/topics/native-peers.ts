// Ping-pong between two processes by programs that are not hsdk's. Each is skipped where it is absent.
import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { Contender } from '../../harness/row.ts';
import { latencyTrial } from '../threads/harness.ts';

const pathOf = (relative: string): string =>
  fileURLToPath(new URL(`../../../${relative}`, import.meta.url));

const isInstalled = (program: string, argument: string): boolean =>
  spawnSync(program, [argument]).error === undefined;

async function end(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit');
}

/** Cyclone DDS announces itself by multicast unless told otherwise. */
const CYCLONEDDS_URI =
  '<General><Interfaces><NetworkInterface name="lo"/></Interfaces><AllowMulticast>false</AllowMulticast></General>' +
  '<Discovery><ParticipantIndex>auto</ParticipantIndex><Peers><Peer address="127.0.0.1"/></Peers></Discovery>';

/** Cyclone DDS's own `ddsperf`, which prints the median of half the round trip each second. */
export function cyclone(bytes: number): Contender {
  return async () => {
    if (!isInstalled('ddsperf', 'help')) return { skipped: "needs Debian's cyclonedds-tools" };
    const env = { ...process.env, CYCLONEDDS_URI };
    const domain = ['-i', `${100 + (process.pid % 100)}`];
    const pong = spawn('ddsperf', [...domain, '-D', '10', 'pong'], { env, stdio: 'ignore' });
    try {
      const ping = [
        ...domain,
        '-D',
        '2.1',
        '-Qminmatch:1',
        '-Qinitwait:5',
        'ping',
        'size',
        `${bytes}`,
      ];
      const { stdout } = spawnSync('ddsperf', ping, { env, encoding: 'utf8' });
      const figure = Number([...stdout.matchAll(/ 50% ([\d.]+)us/g)].at(-1)?.[1]);
      return { figure, result: figure > 0 || `ddsperf printed no latency: ${stdout}` };
    } finally {
      await end(pong);
    }
  };
}

const IOX_HEADERS = '/usr/include/iceoryx';
let iceoryxProgram: string | undefined;

function buildIceoryx(): string {
  const program = pathOf('node_modules/.iceoryx-ping-pong');
  const includes = readdirSync(IOX_HEADERS).map((version) => `-I${IOX_HEADERS}/${version}`);
  const source = pathOf('peers/iceoryx-ping-pong.c');
  execFileSync('cc', ['-O2', ...includes, source, '-o', program, '-liceoryx_binding_c']);
  return program;
}

async function becomesReady(output: Readable): Promise<boolean> {
  for await (const line of createInterface(output)) if (line.includes('is ready')) return true;
  return false;
}

/** iceoryx in C, with a waitset, and a daemon of its own. The program is built on first use. */
export function iceoryx(bytes: number): Contender {
  return async (count) => {
    const programs = ['iox-roudi', 'cc'];
    if (!existsSync(IOX_HEADERS) || !programs.every((it) => isInstalled(it, '--version')))
      return { skipped: "needs Debian's iceoryx, libiceoryx-binding-c-dev and gcc" };
    iceoryxProgram ??= buildIceoryx();
    const roudi = spawn('iox-roudi', ['-l', 'error', '-c', pathOf('peers/roudi.toml')], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    try {
      if (!(await becomesReady(roudi.stdout)))
        return { skipped: 'iox-roudi did not start: another is running, or /dev/shm is small' };
      const printed = execFileSync(iceoryxProgram, [`${bytes}`, `${count}`], {
        maxBuffer: 2 ** 26,
      });
      const times = Float64Array.from(String(printed).trim().split('\n'), Number);
      return latencyTrial(times, times.length === count);
    } finally {
      await end(roudi);
    }
  };
}
