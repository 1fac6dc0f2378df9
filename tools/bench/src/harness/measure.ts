import { fork } from 'node:child_process';
import { once } from 'node:events';
import { inspect, isDeepStrictEqual } from 'node:util';
import { loadRow, type Row, type Skipped, type Trial } from './row.ts';
import { median } from './statistics.ts';
import { type Figures, judge, type Verdict } from './targets.ts';

/** How to run a row. */
export interface MeasureOptions {
  readonly mode: 'full' | 'quick';
  /** In place of the row's own size. */
  readonly size?: number;
  /** In place of the row's own number of repeats. */
  readonly repeats?: number;
  /** How many processes each contender gets; 3, or 1 when quick, unless given. */
  readonly processes?: number;
  /** Runs only the contenders whose names contain this. */
  readonly only?: string;
}

/** A contender's figures: one for each of its processes, or for each trial if it had one process. */
export interface Summary {
  readonly median: number;
  readonly min: number;
  readonly max: number;
  readonly metrics: Readonly<Record<string, number>>;
}

/** A row, measured. */
export interface Measured extends Pick<Row, 'work' | 'unit'> {
  readonly size: number;
  readonly repeats: number;
  readonly processes: number;
  readonly contenders: Readonly<Record<string, Summary | Skipped>>;
  readonly verdicts: readonly Verdict[];
}

/** A contender that hangs fails its row, and the others go on. */
const timeoutMs = { full: 300_000, quick: 30_000 };
const defaultRepeats = { full: 5, quick: 3 };
const defaultProcesses = { full: 3, quick: 1 };

/**
 * Runs a row's contenders in turn, round after round, so that a busy spell of the machine falls on
 * all alike. Throws if one fails, or if their results differ.
 */
export async function measureRow(url: string, options: MeasureOptions): Promise<Measured> {
  const row = await loadRow(url);
  const { mode, only = '', processes = defaultProcesses[mode] } = options;
  const { size = row.size[mode], repeats = (row.repeats ?? defaultRepeats)[mode] } = options;
  const names = Object.keys(row.contenders).filter((it) => it.includes(only));
  const rounds = new Map<string, Trial[][] | Skipped>(names.map((name) => [name, []]));
  const checkResult = resultChecker(row, size);
  for (let round = 0; round < processes; round++) {
    for (const [name, earlier] of rounds) {
      if ('skipped' in earlier) continue;
      const args = [url, name, `${size}`, `${repeats}`];
      const trials = await runInChild(row, name, args, timeoutMs[mode]);
      rounds.set(name, 'skipped' in trials ? trials : [...earlier, trials]);
      if ('skipped' in trials) continue;
      for (const { result } of trials) checkResult(name, result);
    }
  }
  const contenders = Object.fromEntries(
    [...rounds].map(([name, it]) => [name, 'skipped' in it ? it : summarize(it)]),
  );
  const figures: Figures = (name, metric) => {
    if (!(name in row.contenders)) throw new Error(`a target names no contender: ${name}`);
    const summary = contenders[name];
    if (summary === undefined || 'skipped' in summary) return Number.NaN;
    return metric === undefined ? summary.median : summary.metrics[metric];
  };
  const verdicts = row.targets.map((target) => judge(target, figures));
  return { work: row.work, unit: row.unit, size, repeats, processes, contenders, verdicts };
}

/** Gives what throws for a result that differs from the expected one, or else from the first. */
function resultChecker(row: Row, size: number): (name: string, result: unknown) => void {
  let reference = row.expected && { name: 'the expected result', result: row.expected(size) };
  return (name, result) => {
    reference ??= { name: `the result of ${name}`, result };
    if (isDeepStrictEqual(result, reference.result)) return;
    throw new Error(
      `${name} computed ${inspect(result)}, but ${reference.name} is ${inspect(reference.result)}`,
    );
  };
}

async function runInChild(
  row: Row,
  name: string,
  args: string[],
  timeout: number,
): Promise<Trial[] | Skipped> {
  const child = fork(new URL('./child.js', import.meta.url), args, {
    execArgv: [...process.execArgv, ...(row.execArgv ?? [])],
    timeout,
    // A run would take SIGTERM as a request to drain.
    killSignal: 'SIGKILL',
    serialization: 'advanced',
    // Whatever a contender prints goes to standard error, and leaves `--json` whole.
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  let reply: Trial[] | Skipped | undefined;
  child.on('message', (message) => {
    reply = message as typeof reply;
    // Node can deadlock as it exits (nodejs/node#54918). The wait lets a profile be written.
    setTimeout(() => child.kill('SIGKILL'), 5000).unref();
  });
  const [code, signal] = await once(child, 'close');
  if (reply !== undefined && (code === 0 || child.killed)) return reply;
  if (child.killed) throw new Error(`${name} had not ended after ${timeout / 1000} s`);
  throw new Error(`${name} failed: its process ended with ${signal ?? `exit code ${code}`}`);
}

type Figure = Omit<Trial, 'result'>;

function medianOf(trials: readonly Figure[]): Required<Figure> {
  const metrics = Object.keys(trials[0].metrics ?? {}).map((key) => [
    key,
    median(trials.map((trial) => trial.metrics?.[key] ?? Number.NaN)),
  ]);
  return {
    figure: median(trials.map(({ figure }) => figure)),
    metrics: Object.fromEntries(metrics),
  };
}

function summarize(processes: readonly Trial[][]): Summary {
  const parts: readonly Figure[] = processes.length === 1 ? processes[0] : processes.map(medianOf);
  const { figure, metrics } = medianOf(parts);
  const figures = parts.map((part) => part.figure);
  return { median: figure, min: Math.min(...figures), max: Math.max(...figures), metrics };
}
