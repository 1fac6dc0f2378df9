import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { compile } from '@hsdk/compile';
import { csvSource } from '@hsdk/csv';
import { type ExecutionContext, Graph, Input, Operator, SimulatedClock, t } from '@hsdk/graph';
import { run } from '@hsdk/runtime';
import { withFolder } from './folder.ts';

const ROWS_A_SECOND = 200;

/** What a reader saw of a log. */
export class Seen {
  rows = 0;
  lastStamp = '';
  lastValue = Number.NaN;
}

function* logText(rows: number, quote: string): Generator<string> {
  const second = Array.from({ length: ROWS_A_SECOND }, (_, row) => {
    const values = [1, 2, 3, 4, 5, 6].map((axis) => (9 * Math.sin(row * axis)).toFixed(10));
    const cells = [`@${String(row * 5_000_000 + 17).padStart(9, '0')}`, ...values];
    return `${cells.map((cell) => quote + cell + quote).join()}\n`;
  });
  yield 'time_ns,wx,wy,wz,ax,ay,az\n';
  for (let row = 0; row < rows; row += ROWS_A_SECOND) {
    const text = second.slice(0, rows - row).join('');
    yield text.replaceAll('@', String(1_520_531_124 + row / ROWS_A_SECOND));
  }
}

/** Lends `use` a 200 Hz log of about 100 bytes a row: a 19-digit stamp and six numbers. */
export function withImuLog<T>(
  rows: number,
  quote: string,
  use: (path: string) => Promise<T>,
): Promise<T> {
  return withFolder(async (folder) => {
    const path = join(folder, 'imu.csv');
    await writeFile(path, logText(rows, quote));
    return use(path);
  });
}

const Reading = t.array(t.f64, 6);

class Last extends Operator {
  readonly in = new Input(Reading);
  private time = Number.NaN;

  constructor(private readonly seen: Seen) {
    super();
  }

  compute(): void {
    const { data, captureTime } = this.in.selectedSample().unwrap();
    this.seen.rows++;
    this.seen.lastValue = data[5];
    this.time = captureTime;
  }

  override finish(ctx: ExecutionContext): void {
    this.seen.lastStamp = String(ctx.clock.toEpochNs(this.time));
  }
}

/** Runs a log through a source that is paced by its stamps, into a sink. */
export async function readImuLog(path: string): Promise<Seen> {
  const seen = new Seen();
  const graph = new Graph('bench', { defaultClock: new SimulatedClock() });
  const log = graph.op(csvSource(Reading), 'log', { path, columns: [2, 3, 4, 5, 6, 7] });
  graph.addFlow(log.out, graph.op(Last, 'last', seen).in);
  const code = await run(compile(graph));
  if (code !== 0) throw new Error(`the run ended with exit code ${code}`);
  return seen;
}
