import { statSync } from 'node:fs';
import { type CsvRow, type CsvStamp, readCsv, readCsvStamps } from '@hsdk/csv';
import { RuntimeError } from '@hsdk/diagnostics';
import { GRAVITY, length } from '../attitude/rotation.ts';
import { Imu, Quaternion } from '../payloads.ts';
import { framesFile, imuFile, MAX_PAUSE, type Recording, truthFile } from './layout.ts';

/** How many samples at the start show a recording's units. */
export const INSPECTED_ROWS = 400;

/** Whether an accelerometer's mean reading can be in m/s². */
export function isNearGravity(force: number): boolean {
  return force >= GRAVITY / 4 && force <= GRAVITY * 10;
}

/** The error for files that cannot be what the command line says they are. */
export function misuse(message: string): RuntimeError {
  return new RuntimeError('InvalidArgument', message);
}

/** Refuses two options that lead to one file, by whatever names or links. */
export function checkDistinct(paths: Readonly<Record<string, string | undefined>>): void {
  const seen = new Map<string, string>();
  for (const [option, path] of Object.entries(paths)) {
    if (path === undefined) continue;
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (stats === undefined) continue;
    const identity = `${stats.dev} ${stats.ino}`;
    const other = seen.get(identity);
    if (other) throw misuse(`--${option} and --${other} name the same file, ${path}`);
    seen.set(identity, option);
  }
}

async function firstRows<R>(path: string, rows: AsyncIterable<R>): Promise<R[]> {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
    throw misuse(`${path} is a folder or a pipe; name a file, such as mav0/imu0/data.csv`);
  }
  const first: R[] = [];
  for await (const row of rows) if (first.push(row) === INSPECTED_ROWS) break;
  if (first.length === 0) throw misuse(`${path}:1: the file has no rows of data`);
  return first;
}

/** Catches what no single row shows: another file, or other units, given as the IMU's. */
function checkImu(path: string, rows: readonly CsvRow<Imu>[]): void {
  const where = `${path}:${rows[0].line}`;
  const force = rows.reduce((sum, { value }) => sum + length(value.accel), 0) / rows.length;
  if (!isNearGravity(force)) {
    throw misuse(
      `${where}: the accelerations average ${force.toPrecision(2)}, not about 9.8; they must include gravity. Name their columns with --accel, or their unit with --accel-unit, and the gyro's with --gyro-unit`,
    );
  }
  const span = Number(rows[rows.length - 1].stampNs - rows[0].stampNs);
  if (rows.length > 10 && span / rows.length < 25_000) {
    throw misuse(
      `${where}: by these stamps the IMU runs at over 40 kHz; give their unit with --time-unit, or with --imu-time-unit if the header names one. If they are the ticks of a timer, give its rate with --imu-rate and their column with --imu-time`,
    );
  }
}

/** Looks at the start of each file, and refuses files that cannot be one recording. */
export async function inspectRecording(recording: Recording): Promise<void> {
  const { imu, frames, truth } = recording;
  // The run itself gives the warnings.
  const quiet = { ...recording, onWarning: () => {} };
  const imuRows = await firstRows(imu, readCsv(Imu, imuFile(quiet)));
  checkImu(imu, imuRows);
  const checkStart = async (path: string, rows: AsyncIterable<CsvStamp>): Promise<void> => {
    const [{ stampNs, line }] = await firstRows(path, rows);
    if (Math.abs(Number(stampNs - imuRows[0].stampNs)) <= MAX_PAUSE) return;
    throw misuse(
      `${path}:${line}: this begins at ${stampNs} ns, over a day from ${imu} at ${imuRows[0].stampNs} ns; are they one recording, with stamps in one unit?`,
    );
  };
  await checkStart(frames, readCsvStamps(framesFile(quiet)));
  if (truth !== undefined) await checkStart(truth, readCsv(Quaternion, truthFile(quiet)));
}
