import { execFileSync, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Skipped, Trial } from '../harness/row.ts';
import { slowCount } from './pairs.ts';

const source = fileURLToPath(new URL('../../peers/approximate-time.cpp', import.meta.url));
const binary = fileURLToPath(new URL('../../node_modules/.approximate-time', import.meta.url));

const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Pairs the 10:1 streams with ROS `message_filters`, which is built on first use. */
export async function approximateTime(size: number): Promise<Trial | Skipped> {
  const flags = spawnSync('pkg-config', ['--cflags', '--libs', 'message_filters'], {
    encoding: 'utf8',
  });
  if (flags.status !== 0)
    return { skipped: "needs Debian's libmessage-filters-dev, pkg-config and g++" };
  if (modified(binary) < modified(source)) {
    const libraries = flags.stdout.trim().split(/\s+/);
    execFileSync('g++', ['-O3', '-DNDEBUG', '-std=c++17', source, '-o', binary, ...libraries]);
  }
  return JSON.parse(execFileSync(binary, [`${slowCount(size)}`], { encoding: 'utf8' }));
}
