import type { ColumnQuery, Columns } from '@hsdk/csv';
import type { Quaternion, Vector } from '../payloads.ts';
import { FORCE_UNITS, RATE_UNITS } from './units.ts';

// The patterns are tried on names in lower case, without their spaces and punctuation.

/** The columns that the user has named, if any. */
type Given = readonly (string | number)[] | undefined;

/** Words that make a column something other than the sensor's own reading. */
const NOT_A_READING =
  'bias|offset|delta|drift|std|sigma|var|cov|err|noise|free|user|cmd|target|desired|setpoint';

/** How a sensor's columns are named. A `short` name stands alone; a `long` one may follow any other words. */
interface Sensor {
  readonly short: string;
  readonly long: string;
  readonly unit: string;
  readonly units: ColumnQuery['units'];
  /** The position of its x in a file with no header. */
  readonly first: number;
}

const GYRO: Sensor = {
  short: 'w|wrss|g|gy',
  long: 'gyr(?:o|oscope)?|omega|ang(?:ular)?(?:vel(?:ocity)?|rate|speed)|gyrorotation|rotationrate',
  unit: '(?:m?rad|deg)(?:rees?|ians?)?(?:per)?(?:s|sec)?|m?dps|rpm',
  units: RATE_UNITS,
  first: 2,
};

const ACCEL: Sensor = {
  short: 'a|arss|ac',
  long: '(?<!ang|angular|rot)acc(?:e?l|elerometer|eleration)?',
  unit: 'm?g|m(?:per)?s(?:ec)?[2s]',
  units: FORCE_UNITS,
  first: 5,
};

function query(given: Given, index: number, name: string, position: number): ColumnQuery {
  const column = given?.[index];
  if (column === undefined)
    return { name: new RegExp(`^(?!.*(?:${NOT_A_READING}))(?:${name})$`), position };
  return typeof column === 'number' ? { position: column } : { name: column };
}

function axes(sensor: Sensor, given: Given, scale: number | undefined): Columns<typeof Vector> {
  const { short, long, first, units } = sensor;
  const unit = `(?:${sensor.unit})?`;
  const [x, y, z] = [...'xyz'].map((axis, index) => {
    const names = [
      `(?:imu\\d?)?(?:${short})${axis}${unit}`,
      `.*(?:${long})(?:\\d?${unit}(?:axis)?${axis}(?:axis)?|${unit}${index})${unit}`,
      `(?:imu\\d?)?${axis}(?:axis)?(?:${long})${unit}`,
    ];
    return { ...query(given, index, names.join('|'), first + index), units, scale };
  });
  return { x, y, z };
}

/** The gyro's columns: those that are given, else those named so, else 2 to 4 if there is no header. */
export function gyroColumns(given: Given, scale?: number): Columns<typeof Vector> {
  return axes(GYRO, given, scale);
}

/** Likewise the accelerometer's, which are 5 to 7. */
export function accelColumns(given: Given, scale?: number): Columns<typeof Vector> {
  return axes(ACCEL, given, scale);
}

/** Likewise the truth's, which are 5 to 8. `q0` is not known to be w, since both orders are in use. */
export function quaternionColumns(given: Given): Columns<typeof Quaternion> {
  const [w, x, y, z] = [...'wxyz'].map((part, index) =>
    query(given, index, `(?:q|qrs|.*(?:quat|quaternion|orientation|rotation))${part}`, 5 + index),
  );
  return { w, x, y, z };
}
