import type {
  Column,
  CsvFileOptions,
  CsvReadOptions,
  CsvStampsOptions,
  DateOrder,
  DecimalMark,
  TimeUnit,
} from '@hsdk/csv';
import { type DeepReadonly, formatDuration, hz, seconds } from '@hsdk/graph';
import { GRAVITY, length } from '../attitude/rotation.ts';
import type { Imu, Quaternion } from '../payloads.ts';
import { accelColumns, gyroColumns, quaternionColumns } from './columns.ts';

/** The CSV files of a recording. Those with no header have the EuRoC or TUM VI layout. */
export interface Recording {
  /** Rows of a stamp, three rates of turn and three accelerations. */
  readonly imu: string;
  /** Rows that begin with a frame's stamp. */
  readonly frames: string;
  /** Rows of a stamp, a position and a quaternion with w first. */
  readonly truth?: string;
  /** The unit of the stamps in files whose header gives none; nanoseconds unless given. */
  readonly timeUnit?: TimeUnit;
  /** The unit of one file's stamps, whatever its header says. */
  readonly imuTimeUnit?: TimeUnit;
  readonly framesTimeUnit?: TimeUnit;
  readonly truthTimeUnit?: TimeUnit;
  /** The zone of stamps that are dates and name none. */
  readonly timeZone?: string;
  readonly dateOrder?: DateOrder;
  /** Each file's column of stamps, by name or position, where its header does not show it. */
  readonly imuTime?: Column;
  readonly framesTime?: Column;
  readonly truthTime?: Column;
  /** The rate in Hz of a file that has a counter, or nothing, in place of stamps. */
  readonly imuRate?: number;
  readonly framesRate?: number;
  readonly truthRate?: number;
  /** The number at which a file's counter or stamp starts again from 0. */
  readonly imuWrap?: number;
  readonly framesWrap?: number;
  readonly truthWrap?: number;
  /** The columns for x, y and z, by name or position, where the header does not show them. */
  readonly gyro?: readonly (string | number)[];
  readonly accel?: readonly (string | number)[];
  /** The truth's columns for w, x, y and z. */
  readonly quaternion?: readonly (string | number)[];
  /** What takes a reading to rad/s or m/s², whatever the header says. */
  readonly gyroUnit?: number;
  readonly accelUnit?: number;
  /** These five are as in `@hsdk/csv`, and hold for every file. */
  readonly encoding?: string;
  readonly delimiter?: string;
  readonly decimal?: DecimalMark;
  readonly skipStrayLines?: boolean;
  readonly onWarning?: (message: string) => void;
  /** The line on which a file's data begins, where that is not found. */
  readonly imuFirstLine?: number;
  readonly framesFirstLine?: number;
  readonly truthFirstLine?: number;
}

/** A longer pause is taken for a damaged stamp, or for files of different recordings. */
export const MAX_PAUSE = seconds(24 * 3600);

/** Twice the range of the fastest common gyros, in rad/s. */
const MAX_RATE = 140;
/** Likewise of accelerometers, in m/s². */
const MAX_FORCE = 400 * GRAVITY;

/** Whether some IMU could read this. */
export function isPossible({ gyro, accel }: DeepReadonly<Imu>): boolean {
  return length(gyro) <= MAX_RATE && length(accel) <= MAX_FORCE;
}

/** Whether a quaternion is a rotation, within rounding. */
export function isUnit({ w, x, y, z }: Quaternion): boolean {
  return Math.abs(Math.hypot(w, x, y, z) - 1) <= 0.02;
}

function fileOptions(file: 'imu' | 'frames' | 'truth', recording: Recording): CsvFileOptions {
  const { timeUnit, timeZone, dateOrder, encoding, delimiter, decimal, skipStrayLines, onWarning } =
    recording;
  const rate = recording[`${file}Rate`];
  const time = {
    column: recording[`${file}Time`],
    rate: rate === undefined ? undefined : hz(rate),
    wrap: recording[`${file}Wrap`],
    unit: recording[`${file}TimeUnit`],
    defaultUnit: timeUnit ?? 'ns',
    zone: timeZone,
    dateOrder,
  };
  const [path, firstDataLine] = [recording[file] as string, recording[`${file}FirstLine`]];
  return { path, time, firstDataLine, encoding, delimiter, decimal, skipStrayLines, onWarning };
}

function checkStep(stepNs: number): string | undefined {
  if (stepNs >= 0 && stepNs <= MAX_PAUSE) return undefined;
  const step = `${formatDuration(Math.abs(stepNs))} ${stepNs < 0 ? 'before' : 'after'}`;
  return `this stamp is ${step} the one above it; rows must be in order of time, and at most a day apart`;
}

/** How to read the frame list. */
export function framesFile(recording: Recording): CsvStampsOptions {
  return { ...fileOptions('frames', recording), check: (_, step) => checkStep(step) };
}

/** How to read the IMU's file. */
export function imuFile(recording: Recording): CsvReadOptions<typeof Imu> {
  return {
    ...fileOptions('imu', recording),
    columns: {
      gyro: gyroColumns(recording.gyro, recording.gyroUnit),
      accel: accelColumns(recording.accel, recording.accelUnit),
    },
    check: (imu, step) =>
      !isPossible(imu)
        ? 'no IMU reads this much; if these are not rad/s and m/s^2, give --gyro-unit and --accel-unit'
        : checkStep(step),
  };
}

/** How to read the truth. A tracker that has lost sight leaves a gap, or empty cells. */
export function truthFile(recording: Recording): CsvReadOptions<typeof Quaternion> {
  return {
    ...fileOptions('truth', recording),
    columns: quaternionColumns(recording.quaternion),
    missing: 'skipRow',
    check: (orientation, step) =>
      !isUnit(orientation)
        ? 'this is no unit quaternion; name its columns with --quaternion'
        : checkStep(step),
  };
}
