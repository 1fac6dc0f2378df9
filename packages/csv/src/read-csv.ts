import type { Infer, PayloadType } from '@hsdk/graph';
import type { CsvFileOptions, CsvReadOptions } from './reading/options.ts';
import { type RowOptions, RowReader } from './reading/row-reader.ts';

/** Where a row stands in time and in its file. */
export interface CsvStamp {
  /** Nanoseconds since the file's own zero, which for dates is 1970. */
  readonly stampNs: bigint;
  readonly line: number;
}

/** One row of a file, yours to keep. */
export interface CsvRow<T> extends CsvStamp {
  readonly value: T;
}

async function* rows(
  type: PayloadType | undefined,
  options: RowOptions,
): AsyncGenerator<RowReader> {
  const reader = await RowReader.open(type, options);
  try {
    while (reader.next() || (await reader.nextAfterSliding())) yield reader;
  } finally {
    await reader.close();
  }
}

/** Reads a file outside a graph, exactly as `csvSource` would. Leaving the loop closes it. */
export async function* readCsv<P extends PayloadType>(
  type: P,
  options: CsvReadOptions<P>,
): AsyncGenerator<CsvRow<Infer<P>>> {
  for await (const { record, line } of rows(type, options)) {
    yield { stampNs: record.stampNs, line, value: structuredClone(record.value) };
  }
}

/** Reads only the stamps of a file, exactly as `CsvStamps` would. */
export async function* readCsvStamps(options: CsvFileOptions): AsyncGenerator<CsvStamp> {
  for await (const { record, line } of rows(undefined, options)) {
    yield { stampNs: record.stampNs, line };
  }
}
