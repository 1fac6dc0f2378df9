import { createLogger } from '@hsdk/diagnostics';
import { type Infer, isFixedType, type PayloadType } from '@hsdk/graph';
import type { CsvFileOptions, CsvReadOptions, RowOptions } from './read-options.ts';
import { checkReading, RowReader } from './reading/row-reader.ts';

/** Where a row stands in time and in its file. */
export interface CsvStamp {
  /** Nanoseconds since the file's own zero, which for dates is 1970. */
  readonly stampNs: bigint;
  /** The row's line in the file, from 1. */
  readonly line: number;
}

/** One row of a file, yours to keep. */
export interface CsvRow<T> extends CsvStamp {
  /** The row's cells, as a value of the payload type. */
  readonly value: T;
}

async function* rows<R>(
  type: PayloadType | undefined,
  options: RowOptions,
  rowOf: (reader: RowReader) => R,
): AsyncGenerator<R> {
  checkReading(type, options);
  const reader = new RowReader(type, options, createLogger({}));
  try {
    while (reader.next() || (await reader.nextAfterReading())) yield rowOf(reader);
  } finally {
    reader.close();
  }
}

/** Reads a file outside a graph, exactly as `csvSource` would. Leaving the loop closes it. */
export function readCsv<P extends PayloadType>(
  type: P,
  options: CsvReadOptions<P>,
): AsyncGenerator<CsvRow<Infer<P>>> {
  return rows(type, options, ({ stampNs, line, value }) => ({
    stampNs,
    line,
    value: (isFixedType(type) ? type.codec.clone(value) : value) as Infer<P>,
  }));
}

/** Reads only the stamps of a file, exactly as `CsvStamps` would. */
export function readCsvStamps(options: CsvFileOptions): AsyncGenerator<CsvStamp> {
  return rows(undefined, options, ({ stampNs, line }) => ({ stampNs, line }));
}
