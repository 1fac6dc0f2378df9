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
  /** Runs only the contenders whose names contain this. */
  readonly only?: string;
}

/** A contender's trials, summed up. */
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
  readonly contenders: Readonly<Record<string, Summary | Skipped>>;
  readonly verdicts: readonly Verdict[];
}

/** A contender that hangs fails its row, and the others go on. */
const timeoutMs = { full: 300_000, quick: 30_000 };
const defaultRepeats = { full: 5, quick: 3 };

/** Runs a row's contenders in turn. Throws if one fails, or if their results differ. */
export async function measureRow(url: string, options: MeasureOptions): Promise<Measured> {
  const row = await loadRow(url);
  const { mode, only = '' } = options;
  const { size = row.size[mode], repeats = (row.repeats ?? defaultRepeats)[mode] } = options;
  const contenders: Record<string, Summary | Skipped> = {};
  let reference = row.expected && { name: 'the expected result', result: row.expected(size) };
  for (const name of Object.keys(row.contenders).filter((it) => it.includes(only))) {
    const trials = await runInChild(
      row,
      name,
      [url, name, `${size}`, `${repeats}`],
      timeoutMs[mode],
    );
    if ('skipped' in trials) {
      contenders[name] = trials;
      continue;
    }
    for (const { result } of trials) {
      reference ??= { name: `the result of ${name}`, result };
      if (isDeepStrictEqual(result, reference.result)) continue;
      throw new Error(
        `${name} computed ${inspect(result)}, but ${reference.name} is ${inspect(reference.result)}`,
      );
    }
    contenders[name] = summarize(trials);
  }
  const figures: Figures = (name, metric) => {
    if (!(name in row.contenders)) throw new Error(`a target names no contender: ${name}`);
    const summary = contenders[name];
    if (summary === undefined || 'skipped' in summary) return Number.NaN;
    return metric === undefined ? summary.median : summary.metrics[metric];
  };
  const verdicts = row.targets.map((target) => judge(target, figures));
  return { work: row.work, unit: row.unit, size, repeats, contenders, verdicts };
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

function summarize(trials: readonly Trial[]): Summary {
  const figures = trials.map(({ figure }) => figure);
  const metrics = Object.keys(trials[0].metrics ?? {}).map((key) => [
    key,
    median(trials.map((trial) => trial.metrics?.[key] ?? Number.NaN)),
  ]);
  return {
    median: median(figures),
    min: Math.min(...figures),
    max: Math.max(...figures),
    metrics: Object.fromEntries(metrics),
  };
}
