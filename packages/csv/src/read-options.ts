import type { ArrayType, PayloadType, Rate, Received, StructType } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { type DateOrder, zoneMinutes } from './cells/date.ts';
import type { DecimalMark } from './cells/number.ts';
import { placesOf, type TimeUnit } from './cells/stamp.ts';
import { check } from './refusal.ts';

/** A column that is looked for by name, or by position in a file with no header. */
export interface ColumnQuery {
  /** A pattern is tried on each name in lower case, without its unit, spaces and punctuation. */
  readonly name?: string | RegExp;
  /** Where it is, from 1. Beside a `name`, it counts only in a file with no header. */
  readonly position?: number;
  /** The units that the header may state, each with the factor to apply. Others are refused. */
  readonly units?: Readonly<Record<string, number>>;
  /** The factor to apply, whatever unit the header states. */
  readonly scale?: number;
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
  /** Unless given: the column named `time`, `timestamp` or the like; with no header, the first. */
  readonly column?: Column;
  /** The unit of numeric stamps, whatever the header says. */
  readonly unit?: TimeUnit;
  /** Their unit where the header states none. */
  readonly defaultUnit?: TimeUnit;
  /** The zone of dates that name none: `'UTC'`, or an offset such as `'+02:00'`. */
  readonly zone?: string;
  /** The order in dates such as `01/02/2024`: day, month or year first. */
  readonly dateOrder?: DateOrder;
  /** The sample rate of a file with no stamps. `column` is then a counter; without one, rows are counted. */
  readonly rate?: Rate;
  /** The number at which the column starts again from 0, such as `256` or `2 ** 32`. */
  readonly wrap?: number;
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
  /** Any name that iconv-lite knows. UTF-8, UTF-16 and Windows-1252 are found without it. */
  readonly encoding?: string;
  /** Whether to leave out lines that cannot be read, as from a serial port, with a warning. */
  readonly skipStrayLines?: boolean;
  /** Hears of lines that were left out, and of a file with no rows. Unless given, they are logged. */
  readonly onWarning?: (message: string) => void;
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

/** The options of reading, with the payload's type erased. */
export interface RowOptions extends CsvFileOptions {
  readonly columns?: unknown;
  readonly missing?: string;
  readonly check?: (value: never, stepNs: number) => string | undefined;
}

const FILE_OPTIONS = ['path', 'time', 'encoding', 'delimiter', 'decimal', 'firstDataLine'];
const ROW_OPTIONS = ['columns', 'missing', 'check', 'skipStrayLines', 'onWarning'];
/** `readCsv` lets a source's `pace` and `rate` pass, so that one object can serve both. */
const READ_OPTIONS = [...FILE_OPTIONS, ...ROW_OPTIONS, 'pace', 'rate'] as (keyof RowOptions)[];

function checkTimeOptions(time: TimeOptions): void {
  checkOptions('time', time, [
    'column',
    'unit',
    'defaultUnit',
    'zone',
    'dateOrder',
    'rate',
    'wrap',
  ]);
  const { zone, rate, wrap } = time;
  check.optionalChoice('time.unit', time.unit, Object.keys(placesOf));
  check.optionalChoice('time.defaultUnit', time.defaultUnit, Object.keys(placesOf));
  check.optionalChoice('time.dateOrder', time.dateOrder, ['dmy', 'mdy', 'ymd']);
  if (zone !== undefined && zoneMinutes(zone) === undefined) {
    throw check.error(`time.zone is "${zone}"; use UTC or an offset such as +02:00`);
  }
  if (rate !== undefined && !(rate?.hz >= 1e-9 && rate.hz <= 1e9)) {
    throw check.error('time.rate must be a rate such as hz(250), of at most 1 GHz');
  }
  if (wrap !== undefined && !(Number.isSafeInteger(wrap) && wrap >= 2)) {
    throw check.error('time.wrap must be a whole number such as 256');
  }
}

/** Refuses options that no file could satisfy. */
export function checkReadOptions(options: RowOptions): void {
  checkOptions('a CSV reader', options, READ_OPTIONS);
  const { path, time = {}, delimiter, firstDataLine } = options;
  checkTimeOptions(time);
  if (typeof path !== 'string' || path === '') throw check.error('path must name a file');
  check.optionalChoice('decimal', options.decimal, ['.', ',']);
  check.optionalChoice('missing', options.missing, ['fail', 'nan', 'skipRow']);
  check.optionalChoice('skipStrayLines', options.skipStrayLines, [true, false]);
  if (delimiter !== undefined && !/^[\t !$%&*,/:;=@^|~]$/.test(delimiter)) {
    throw check.error(
      'delimiter must be one tab, space or punctuation mark that no number contains',
    );
  }
  if (firstDataLine !== undefined && !(Number.isInteger(firstDataLine) && firstDataLine >= 1)) {
    throw check.error('firstDataLine must be a line number, from 1');
  }
}
