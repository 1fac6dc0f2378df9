import type {
  ColumnQuery,
  Columns,
  CsvReadOptions,
  CsvStampsOptions,
  TimeOptions,
  TimeUnit,
} from '@hsdk/csv';
import { type DeepReadonly, formatDuration, seconds } from '@hsdk/graph';
import { GRAVITY, length } from '../attitude/rotation.ts';
import type { Imu, Quaternion, Vector } from '../payloads.ts';

/** The files of a recording in the EuRoC or TUM VI layout. */
export interface Recording {
  /** Rows of a stamp, three rates of turn and three accelerations. */
  readonly imu: string;
  /** Rows that begin with a frame's stamp. */
  readonly frames: string;
  /** Rows of a stamp, a position and a quaternion with w first. */
  readonly truth?: string;
  /** The unit of the stamps. Unless given, it is what each header says, or else nanoseconds. */
  readonly timeUnit?: TimeUnit;
  /** The zone of stamps that are dates and name none. */
  readonly timeZone?: string;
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

const DEGREE = Math.PI / 180;
const rateUnits = { 'rad/s': 1, 'deg/s': DEGREE, '°/s': DEGREE, dps: DEGREE };
const forceUnits = { 'm/s^2': 1, g: GRAVITY, mg: GRAVITY / 1000 };

/** Three columns: those whose names begin like `stem` and end in an axis, else by position. */
function axes(stem: string, first: number, units: ColumnQuery['units']): Columns<typeof Vector> {
  const column = (axis: string, index: number): ColumnQuery => ({
    name: new RegExp(`^(?:${stem})${axis}$`),
    position: first + index,
    units,
  });
  return { x: column('x', 0), y: column('y', 1), z: column('z', 2) };
}

function timeOf({ timeUnit, timeZone }: Recording): TimeOptions {
  return { unit: timeUnit, defaultUnit: 'ns', zone: timeZone };
}

function checkStep(stepNs: number): string | undefined {
  if (stepNs >= 0 && stepNs <= MAX_PAUSE) return undefined;
  const step = `${formatDuration(Math.abs(stepNs))} ${stepNs < 0 ? 'before' : 'after'}`;
  return `this stamp is ${step} the one above it; rows must be in order of time, and at most a day apart`;
}

/** How to read the frame list. */
export function framesFile(recording: Recording): CsvStampsOptions {
  return { path: recording.frames, time: timeOf(recording), check: (_, step) => checkStep(step) };
}

/** How to read the IMU's file. */
export function imuFile(recording: Recording): CsvReadOptions<typeof Imu> {
  return {
    path: recording.imu,
    time: timeOf(recording),
    columns: {
      gyro: axes('w|wrss|g|gyr|gyro|gyroscope|omega|(?:field)?angularvelocity', 2, rateUnits),
      accel: axes(
        'a|arss|acc|accel|accelerometer|(?:field)?(?:linear)?acceleration',
        5,
        forceUnits,
      ),
    },
    check: (imu, step) =>
      !isPossible(imu)
        ? 'no IMU reads this much; expected rad/s and m/s^2, or a header that names other units'
        : checkStep(step),
  };
}

/** How to read the truth. A tracker that has lost sight leaves a gap, or empty cells. */
export function truthFile(path: string, recording: Recording): CsvReadOptions<typeof Quaternion> {
  const part = (axis: string, position: number): ColumnQuery => ({
    name: new RegExp(`^(?:q|qrs|quat|quaternion|.*orientation)${axis}$`),
    position,
  });
  return {
    path,
    time: timeOf(recording),
    columns: { w: part('w', 5), x: part('x', 6), y: part('y', 7), z: part('z', 8) },
    missing: 'skipRow',
    check: (orientation, step) =>
      !isUnit(orientation)
        ? 'columns 5 to 8 are no unit quaternion; expected a stamp, a position, then qw, qx, qy, qz'
        : checkStep(step),
  };
}
