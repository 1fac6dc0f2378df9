import type { Trial } from '../../harness/row.ts';
import { nowUs, sharedNumbers } from '../threads/harness.ts';
import { nodes, PLANNER_PERIOD_MS } from './nodes.ts';

/** What a run's threads write, by cycle or by node. */
export type Logs = Readonly<
  Record<'latenciesMs' | 'plannedMs' | 'dropped' | 'primes', Float64Array>
>;

const names = Object.keys(nodes);
const sum = (values: ArrayLike<number>): number => Array.from(values).reduce((a, b) => a + b, 0);

/** Logs for so many cycles of the lidars and the planner. */
export function createLogs(cycles: number): Logs {
  const [latenciesMs, plannedMs, dropped, primes] = [cycles, cycles, names.length, 1].map(
    sharedNumbers,
  );
  return { latenciesMs, plannedMs, dropped, primes };
}

/** The reference system's own measures. */
export class Measures {
  constructor(private readonly logs: Logs) {}

  /** How often a node with this period runs. */
  ticksOf(periodMs: number): number {
    return Math.floor((this.logs.plannedMs.length * PLANNER_PERIOD_MS) / periodMs);
  }

  noteDropped(name: string, count: number): void {
    this.logs.dropped[names.indexOf(name)] += count;
  }

  notePlan(cycle: number): void {
    this.logs.plannedMs[cycle] = nowUs() / 1000;
  }

  noteEstimate(cycle: number, lidarUs: number, primes: number): void {
    this.logs.latenciesMs[cycle] = (nowUs() - lidarUs) / 1000;
    this.logs.primes[0] = primes;
  }

  /** Runs the system, and sums it up. Times leave out the first fifth, as V8 is still compiling. */
  async trial(run: () => Promise<unknown>): Promise<Trial> {
    const { latenciesMs, plannedMs, dropped, primes } = this.logs;
    const warm = Math.floor(plannedMs.length / 5);
    const [cpu, beganMs] = [process.cpuUsage(), performance.now()];
    await run();
    const { user, system } = process.cpuUsage(cpu);
    const estimates = latenciesMs.filter((ms) => ms > 0);
    const latencies = estimates.subarray(warm);
    // An overloaded run may end before the planner has had all of its cycles.
    const plans = plannedMs.filter((ms) => ms > 0).subarray(warm);
    const jitters = plans.subarray(1).map((ms, at) => Math.abs(ms - plans[at] - PLANNER_PERIOD_MS));
    return {
      figure: sum(latencies) / latencies.length,
      result: primes[0],
      metrics: {
        'worst ms': Math.max(...latencies),
        'lidar samples lost': latenciesMs.length - estimates.length,
        'dropped in transforms': sum(dropped),
        'planner jitter ms': sum(jitters) / jitters.length,
        'worst jitter ms': Math.max(...jitters),
        '% of a core': (user + system) / 10 / (performance.now() - beganMs),
        'peak MB': process.resourceUsage().maxRSS / 1000,
      },
    };
  }
}
