import type { ArrayType, PayloadType, Received, StructType } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { zoneMinutes } from './cells/date.ts';
import type { DecimalMark } from './cells/number.ts';
import { placesOf, type TimeUnit } from './cells/stamp.ts';
import { badOption, checkChoice } from './refusal.ts';

/** A column that is looked for by name, and else by position. */
export interface ColumnQuery {
  /** A pattern is tried on each name in lower case, without its unit, spaces and punctuation. */
  readonly name?: string | RegExp;
  /** Where it is, from 1, when no column has that name. */
  readonly position?: number;
  /** The units that the header may state, each with the factor to apply. Others are refused. */
  readonly units?: Readonly<Record<string, number>>;
}

/** A column: its name, its position from 1, or a query. */
export type Column = string | number | ColumnQuery;

/** A column for each field of a payload, in the payload's own shape. */
export type Columns<P extends PayloadType> =
  P extends StructType<string, infer F>
    ? { readonly [K in keyof F]?: Columns<F[K]> }
    : P extends ArrayType<infer E>
      ? readonly Columns<E>[]
      : Column;

/** Where a file's stamps are, and how to read them. */
export interface TimeOptions {
  /** Unless given: the column named `time`, `timestamp` or the like, else the first. */
  readonly column?: Column;
  /** The unit of numeric stamps, whatever the header says. */
  readonly unit?: TimeUnit;
  /** Their unit where the header states none. */
  readonly defaultUnit?: TimeUnit;
  /** The zone of dates that name none: `'UTC'`, or an offset such as `'+02:00'`. */
  readonly zone?: string;
}

/** How to read a file. What is left out is found from its first rows. */
export interface CsvFileOptions {
  /** The file to read. */
  readonly path: string;
  /** Where each row's stamp is, and how it is written. */
  readonly time?: TimeOptions;
  /** One ASCII character; `' '` means any run of spaces and tabs. */
  readonly delimiter?: string;
  /** The mark between a number's whole part and its fraction. */
  readonly decimal?: DecimalMark;
  /** The line, from 1, on which the data begins. What is above it is title and header. */
  readonly firstDataLine?: number;
}

/** How to read a file's rows as a payload. */
export interface CsvReadOptions<P extends PayloadType> extends CsvFileOptions {
  /** A field that is left out is read from the column with its own name. */
  readonly columns?: Columns<P>;
  /** What an empty, `NaN`, `n/a` or infinite cell does; `'fail'` unless given. */
  readonly missing?: 'fail' | 'nan' | 'skipRow';
  /** Says what is wrong with a row, if anything. `stepNs` is the time since the row before. */
  readonly check?: (value: Received<P>, stepNs: number) => string | undefined;
}

const LAYOUT_OPTIONS = ['path', 'time', 'delimiter', 'decimal', 'firstDataLine'];
/** `readCsv` lets a source's `pace` and `rate` pass, so that one object can serve both. */
const READ_OPTIONS = [...LAYOUT_OPTIONS, 'columns', 'missing', 'check', 'pace', 'rate'];

/** Refuses options that no file could satisfy. */
export function checkReadOptions(options: CsvFileOptions & { readonly missing?: string }): void {
  checkOptions('a CSV reader', options, READ_OPTIONS as (keyof CsvFileOptions)[]);
  const { path, time = {}, delimiter, firstDataLine } = options;
  checkOptions('time', time, ['column', 'unit', 'defaultUnit', 'zone']);
  if (typeof path !== 'string' || path === '') throw badOption('path must name a file');
  checkChoice('time.unit', time.unit, Object.keys(placesOf));
  checkChoice('time.defaultUnit', time.defaultUnit, Object.keys(placesOf));
  checkChoice('decimal', options.decimal, ['.', ',']);
  checkChoice('missing', options.missing, ['fail', 'nan', 'skipRow']);
  if (time.zone !== undefined && zoneMinutes(time.zone) === undefined) {
    throw badOption(`time.zone is "${time.zone}"; use UTC or an offset such as +02:00`);
  }
  if (delimiter !== undefined && !/^[\t !$%&*,/:;=@^|~]$/.test(delimiter)) {
    throw badOption('delimiter must be one tab, space or punctuation mark that no number contains');
  }
  if (firstDataLine !== undefined && !(Number.isInteger(firstDataLine) && firstDataLine >= 1)) {
    throw badOption('firstDataLine must be a line number, from 1');
  }
}
