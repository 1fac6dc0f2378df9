import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cameraImuCommand } from '@hsdk/camera-imu';
import { afterAll, expect, it, vi } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'hsdk-camera-imu-'));
afterAll(() => rmSync(folder, { recursive: true }));
vi.spyOn(console, 'log').mockImplementation(() => {});

const lines = (count, make) => Array.from({ length: count }, (_, i) => `${make(i)}\n`).join('');
const xyz = (name) => [...'xyz'].map((axis, i) => name.replace('?', axis).replace('#', i)).join();

/** Runs the demo on an IMU's log and one frame at 0.1 s, and gives the degrees turned about z. */
async function turned(imu, flags = '', frames = 'time_ms\n100\n') {
  writeFileSync(join(folder, 'imu.csv'), imu);
  writeFileSync(join(folder, 'frames.csv'), frames);
  const command = cameraImuCommand(folder)
    .exitOverride()
    .configureOutput({ writeErr() {} });
  const args = `--imu imu.csv --frames frames.csv --out out.csv --overwrite ${flags}`;
  await command.parseAsync(args.trim().split(' '), { from: 'user' });
  const [, w, , , z] = readFileSync(join(folder, 'out.csv'), 'utf8').split('\n')[1].split(',');
  return Math.round((Math.atan2(z, w) * 360) / Math.PI);
}

/** A level rig that turns at 100°/s. A magnetometer stands where a file with no header has the gyro. */
const log = (gyro, accel, rate = 1.7453, force = 9.81) =>
  `time_ms,${xyz('mag_?')},${xyz(accel)},${xyz(gyro)}\n${lines(11, (i) => `${i * 10},1,2,3,0,0,${force},0,0,${rate}`)}`;

it.each([
  ['gyro_rad[#]', 'accelerometer_m_s2[#]'],
  ['IMU Gyroscope ?', 'IMU Acceleration ?'],
  ['field.angular_velocity.?', 'field.linear_acceleration.?'],
  ['gyroRotation?(rad/s)', 'accelerometerAcceleration?(G)', 1.7453, 1],
  ['Gyr_? [°/s]', 'Acc_? [m/s/s]', 100],
  ['gyro?dps', 'acc?', 100],
  ['g?_dps', 'a?_mg', 100, 1000],
  ['gyro_?_deg_per_sec', 'accel_g_?', 100, 1],
  ['?-axis gyro (deg/s)', '?_acc', 100],
  ['Gyro (?)', 'Accel (?)'],
])('understands %s and %s', async (...header) => {
  expect(await turned(log(...header))).toBe(10);
});

it.each([
  [log('c_?', 'acc_?'), '--gyro c_x,c_y,10'],
  [log('gyro_bias_?', 'acc_?'), '--gyro 8,9,10'],
  [log('gyro_?', 'angular_acceleration_?'), '--accel 5,6,7'],
  [log('gyro_? (LSB)', 'acc_?', 1000), '--gyro-unit 0.0017453'],
  [log('gyro_?', 'acc_?', 1.7453, 1), '--accel-unit g'],
  [log('gyro_?', 'acc_?').replace('time_ms', 'count'), '--imu-time count --time-unit ms'],
  [log('gyro_?', 'acc_?').replace(/^\w+,/gm, ''), '--imu-rate 100'],
  [log('gyro_?', 'acc_?').replace('\n50,', '\nI2C timeout\n50,'), '--skip-stray-lines'],
  [log('gyro_?', 'acc_?').replace('50,1,2,3,0', '50,1,2,3,'), '--skip-stray-lines'],
  [log('gyro_?', 'acc_?'), '--frames-time 2', 'a_ms,b_ms\n50,100\n'],
  [log('gyro_?', 'acc_?'), '--date-order dmy', 'time\n01/01/1970 00:00:00.1Z\n'],
])('refuses with the flag that then works: %#', async (imu, flags, frames = undefined) => {
  await expect(turned(imu, '', frames)).rejects.toThrow(flags.split(' ')[0]);
  expect(await turned(imu, flags, frames)).toBe(10);
});

it("--time-unit leaves a header's unit alone, and a file's own flag overrules it", async () => {
  const imu = log('gyro_?', 'acc_?');
  const bare = imu.replace('time_ms', 'timestamp');
  expect(await turned(bare, '--time-unit ms', 'time_ns\n100000000\n')).toBe(10);
  expect(await turned(imu, '--frames-time-unit ms', 'time_ns\n100\n')).toBe(10);
});
