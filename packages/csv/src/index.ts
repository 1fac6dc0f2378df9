export type { DateOrder } from './cells/date.ts';
export type { DecimalMark } from './cells/number.ts';
export type { TimeUnit } from './cells/stamp.ts';
export type { CsvRow, CsvStamp } from './read-csv.ts';
export { readCsv, readCsvStamps } from './read-csv.ts';
export type {
  Column,
  ColumnQuery,
  Columns,
  CsvFileOptions,
  CsvReadOptions,
  TimeOptions,
} from './read-options.ts';
export type { CsvSink, CsvSinkOptions } from './sink.ts';
export { csvSink } from './sink.ts';
export type { CsvSource, CsvSourceOptions, CsvStampsOptions, PaceOptions } from './source.ts';
export { CsvStamps, csvSource } from './source.ts';
export type { Draft } from './writing/draft.ts';
export { draftOf } from './writing/draft.ts';
export type { Cell, StampStyle } from './writing/format.ts';
