import { readdir, readFile, readlink } from 'node:fs/promises';
import type { Warn } from '../dds/faults.ts';
import { tokens } from '../tokens.ts';

const POLL_MS = 1000;
/** The UDP ports of a domain, as RTPS assigns them. */
const [FIRST_PORT, PORTS_PER_DOMAIN] = [7400, 250];

/** Linux's count of dropped packets for each socket of a domain, by its inode. */
async function dropsBySocket(domain: number): Promise<Map<string, number>> {
  const tables = ['udp', 'udp6'].map((it) => readFile(`/proc/net/${it}`, 'latin1').catch(() => ''));
  const drops = new Map<string, number>();
  for (const line of (await Promise.all(tables)).join('').split('\n')) {
    const columns = line.trim().split(/\s+/);
    const port = Number.parseInt(columns[1]?.split(':')[1], 16);
    if (Math.floor((port - FIRST_PORT) / PORTS_PER_DOMAIN) !== domain) continue;
    drops.set(columns[9], Number(columns[12]));
  }
  return drops;
}

async function ownsAny(inodes: readonly string[]): Promise<boolean> {
  const descriptors = await readdir('/proc/self/fd').catch(() => []);
  const targets = await Promise.all(
    descriptors.map((it) => readlink(`/proc/self/fd/${it}`).catch(() => '')),
  );
  return inodes.some((inode) => targets.includes(`socket:[${inode}]`));
}

/**
 * Warns once if the system drops packets that were meant for this process. A message that is lost so
 * never reaches a reader, and Cyclone says nothing of it. Gives the function that stops the watch.
 */
export function watchSocketDrops(domain: number, warn: Warn): () => void {
  let before = dropsBySocket(domain);
  const check = async (): Promise<void> => {
    const earlier = before;
    before = dropsBySocket(domain);
    const [then, now] = await Promise.all([earlier, before]);
    const dropping = [...now].filter(([inode, count]) => count > (then.get(inode) ?? 0));
    if (dropping.length === 0 || !(await ownsAny(dropping.map(([inode]) => inode)))) return;
    clearInterval(timer);
    warn(
      tokens.ROS_PACKETS_DROPPED,
      `the system dropped packets of domain ${domain} at a full socket buffer, so messages may be late, or lost without being counted`,
    );
  };
  const timer = setInterval(check, POLL_MS).unref();
  return () => clearInterval(timer);
}
