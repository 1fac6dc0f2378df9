import type { Contender, Row, Trial } from '../../harness/row.ts';
import { atMost, faster } from '../../harness/targets.ts';
import { latencyTrial, runModule, sharedNumbers } from '../../workloads/threads/harness.ts';
import { Load } from '../../workloads/threads/ticks.ts';

function trial(latenessUs: Float64Array, [share, turnMs]: Iterable<number>): Trial {
  const early = latenessUs.filter((it) => it < 0).length;
  const metrics = { '% of a core': share, 'p99 ms to a turn': turnMs, 'early ticks': early };
  return latencyTrial(latenessUs, latenessUs.length, metrics);
}

function onClock(onWorker: boolean): Contender {
  return async (count) => {
    const [latenessUs, load] = [count, 2].map(sharedNumbers);
    await runModule('ticks', { latenessUs, load, onWorker });
    return trial(latenessUs, load);
  };
}

/** Aims each timeout at the next tick of a fixed grid, and sets it again if it fires too soon. */
const timeouts: Contender = (count) =>
  new Promise((resolve) => {
    const latenessUs = new Float64Array(count);
    const load = new Load();
    let [index, dueMs] = [0, performance.now()];
    const wake = (): void => {
      const lateMs = performance.now() - dueMs;
      if (lateMs >= 0) {
        latenessUs[index] = (lateMs % 1) * 1000;
        dueMs += 1 + Math.floor(lateMs);
        if (++index === Math.floor(count / 5)) load.begin();
        load.probeTurn();
      }
      if (index === count) resolve(trial(latenessUs, load.end()));
      else setTimeout(wake, dueMs - performance.now());
    };
    wake();
  });

export default {
  work: 'a 1 kHz tick; after an overrun only the newest fires',
  unit: 'µs late, median',
  size: { full: 4000, quick: 600 },
  repeats: { full: 3, quick: 1 },
  contenders: { hsdk: onClock(false), 'hsdk, worker': onClock(true), setTimeout: timeouts },
  targets: ['hsdk', 'hsdk, worker'].flatMap((name) => [
    faster('setTimeout', 10, name),
    atMost(name, 15, '% of a core'),
    atMost(name, 0, 'early ticks'),
    atMost(name, 2, 'p99 ms to a turn'),
  ]),
} satisfies Row;
