import { setTimeout } from 'node:timers/promises';
import { compile } from '@hsdk/compile';
import { loadGraph, runAsync } from '@hsdk/runtime';
import type { Contender, Row } from '../../harness/row.ts';
import { atMost } from '../../harness/targets.ts';

const quiet = new URL('../../workloads/threads/quiet.js', import.meta.url);

function withWorkers(workers: number): Contender {
  return async (durationMs) => {
    const session = runAsync(compile(await loadGraph(quiet, { workers })));
    const isWaiting = ({ activations }: { activations: number }): boolean => activations === 1;
    while (!Object.values(session.stats().operators).every(isWaiting)) await setTimeout(50);
    const before = process.cpuUsage();
    await setTimeout(durationMs);
    const { user, system } = process.cpuUsage(before);
    session.requestStop();
    return { figure: (user + system) / 10 / durationMs, result: await session.wait() };
  };
}

export default {
  work: 'a graph that is waiting for its next tick',
  unit: '% of a core',
  size: { full: 2000, quick: 400 },
  repeats: { full: 3, quick: 1 },
  contenders: { 'no worker': withWorkers(0), 'four workers': withWorkers(4) },
  expected: () => 'stopped',
  targets: [atMost('no worker', 1), atMost('four workers', 1)],
} satisfies Row;
