import { createReadStream } from 'node:fs';
import { csvSource, readCsv } from '@hsdk/csv';
import {
  type ArrayType,
  type ExecutionContext,
  Input,
  Operator,
  SimulatedClock,
  t,
} from '@hsdk/graph';
import Papa from 'papaparse';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { pipeline } from '../pipeline.ts';
import { ValueHash } from '../value-hash.ts';
import { type Log, withLog } from './logs.ts';

/** What a reader saw of a log. */
export interface Seen {
  rows: number;
  lastStampNs: bigint;
  lastValue: number;
  /** Of each row's time from the first, and of all its values. */
  readonly values: ValueHash;
}

/** Prepares, as a program does once, to read whole files of one kind of log. */
export type Reader = (log: Log) => (path: string) => Promise<Seen>;

type Readings = ArrayType<typeof t.f64>;

const namesOf = ({ numbers }: Log): string[] =>
  Array.from({ length: numbers }, (_, column) => `v${column}`);

const stampOf = (cell: string, { isDated }: Log): bigint =>
  isDated ? BigInt(Date.parse(cell)) * 1_000_000n : BigInt(cell);

class Last extends Operator {
  readonly in: Input<Readings>;
  private time = Number.NaN;

  constructor(
    type: Readings,
    private readonly seen: Seen,
  ) {
    super();
    this.in = new Input(type);
  }

  compute(): void {
    const { data, captureTime } = this.in.selectedSample().unwrap();
    this.seen.rows++;
    this.seen.lastValue = data[data.length - 1];
    this.seen.values.add(captureTime);
    this.seen.values.addAll(data);
    this.time = captureTime;
  }

  override finish(ctx: ExecutionContext): void {
    this.seen.lastStampNs = ctx.clock.toEpochNs(this.time);
  }
}

/** Being a class instance, it is shared with the sink. */
class Sighting implements Seen {
  rows = 0;
  lastStampNs = 0n;
  lastValue = Number.NaN;
  readonly values = new ValueHash();
  private firstStampNs: bigint | undefined;

  /** For a reader that gives stamps, where a graph gives times from the first of them. */
  add(stampNs: bigint, values: ArrayLike<number>): void {
    this.firstStampNs ??= stampNs;
    this.values.add(Number(stampNs - this.firstStampNs));
    this.values.addAll(values);
    this.lastStampNs = stampNs;
    this.lastValue = values[values.length - 1];
  }
}

/** Runs a log through a source that is paced by its stamps, into a sink. */
export const throughGraph: Reader = (log) => {
  const type = t.array(t.f64, log.numbers);
  const Source = csvSource(type);
  return async (path) => {
    const seen = new Sighting();
    await pipeline((graph) => {
      const source = graph.op(Source, 'log', { path, columns: namesOf(log) });
      graph.addFlow(source.out, graph.op(Last, 'last', type, seen).in);
    }, new SimulatedClock())();
    return seen;
  };
};

/** Reads a log with no graph. */
export const iterating: Reader = (log) => {
  const type = t.array(t.f64, log.numbers);
  return async (path) => {
    const seen = new Sighting();
    for await (const { stampNs, value } of readCsv(type, { path, columns: namesOf(log) })) {
      seen.rows++;
      seen.add(stampNs, value);
    }
    return seen;
  };
};

/** The plain script: Papa Parse on a stream, with `Number()` and `BigInt()`. */
const papa: Reader = (log) => (path) => {
  const seen = new Sighting();
  const values = new Float64Array(log.numbers);
  return new Promise((resolve, error) => {
    Papa.parse<string[]>(createReadStream(path, 'utf8'), {
      delimiter: ',',
      chunk({ data }): void {
        if (data[0]?.[0].startsWith('time')) data.shift();
        seen.rows += data.length;
        for (const cells of data) {
          for (let at = 0; at < values.length; at++) values[at] = Number(cells[at + 1]);
          seen.add(stampOf(cells[0], log), values);
        }
      },
      complete: () => resolve(seen),
      error,
    });
  });
};

/** The contenders and targets of a row that reads one kind of log, `times` times over. */
export function reading(
  log: Log,
  hsdk: Reader = throughGraph,
  times = 1,
): Pick<Row, 'unit' | 'contenders' | 'targets'> {
  const timed =
    (read: ReturnType<Reader>): Contender =>
    (size) =>
      withLog(log, size, async (path) => {
        let seen!: Seen;
        const { figure } = await nsEach(size * times, async () => {
          for (let count = 0; count < times; count++) seen = await read(path);
        });
        const { rows, lastStampNs, lastValue } = seen;
        const { hash } = seen.values;
        return { figure, result: { rows, lastStampNs, lastValue, hash } };
      });
  return {
    unit: 'ns a row',
    contenders: {
      hsdk: timed(hsdk(log)),
      'Papa Parse and Number()': timed(papa(log)),
    },
    targets: [within('hsdk', 1.1, 'Papa Parse and Number()')],
  };
}
