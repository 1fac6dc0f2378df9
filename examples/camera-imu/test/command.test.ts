import { execFile } from 'node:child_process';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cameraImuGraph, runCameraImu, runJob } from '@hsdk/camera-imu';
import { afterAll, describe, expect, it } from 'vitest';
import { needsData } from '../../../tools/checks/needs.ts';
import { flight } from './flights.ts';

const folder = mkdtempSync(join(tmpdir(), 'hsdk-camera-imu-'));
afterAll(() => rmSync(folder, { recursive: true }));

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const start = (...args) =>
  new Promise((resolve) => {
    const env = { ...process.env, INIT_CWD: folder };
    execFile(process.execPath, [main, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });

function write(name, lines) {
  writeFileSync(join(folder, name), lines.map((line) => `${line}\n`).join(''));
  return join(folder, name);
}

const linesOf = (path) => readFileSync(path, 'utf8').trimEnd().split('\n');
const tiltOf = (summary) => Number(/([\d.]+)° RMS/.exec(summary)[1]);
const stamp = (ms) => 1403636579758555393n + BigInt(Math.round(ms * 1e6));
const every = (step, from, to) =>
  Array.from({ length: (to - from) / step }, (_, i) => from + i * step);
const imuAt = (times) => times.map((ms) => `${stamp(ms)},0,0,0.1,0,0,9.8`);

async function fuse(recording) {
  const out = join(folder, 'poses.csv');
  const { summary } = await runJob((options) => cameraImuGraph(recording, options), out, true);
  return {
    summary,
    rows: linesOf(out)
      .slice(1)
      .map((line) => line.split(',')),
  };
}

it('runs on the simulated rig', async () => {
  const { code, stdout, stderr } = await start();
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^frames +1800\n[\s\S]*\nsamples +0 lost, \d+ not needed/);
  expect(tiltOf(stdout)).toBeLessThan(1);
});

it('runs on a drone flight in the EuRoC layout, with paths from where it was typed', async () => {
  const samples = flight({ seed: 3, speed: 1, bias: { x: 0, y: 0.02, z: 0.08 }, seconds: 30 });
  const row = (s, ...parts) => `${[stamp(s * 1e3), ...parts.flatMap(Object.values)].join()}\r`;
  write(
    'imu0.csv',
    samples.map(({ s, gyro, accel }) => row(s, gyro, accel)),
  );
  write(
    'state.csv',
    samples.map(({ s, truth }) => row(s, [0, 0, 0], truth, Array(9).fill(0))),
  );
  write('cam0.csv', [
    '#timestamp [ns],filename',
    ...every(50, 0, 30_000).map((ms) => `${stamp(ms)},${stamp(ms)}.png`),
  ]);
  const args = [
    '--imu',
    'imu0.csv',
    '--frames',
    'cam0.csv',
    '--truth',
    'state.csv',
    '--out',
    'o.csv',
  ];
  const { code, stdout, stderr } = await start(...args);
  expect([code, stderr]).toEqual([0, '']);
  expect(tiltOf(stdout)).toBeLessThan(5);
  const lines = linesOf(join(folder, 'o.csv'));
  expect([lines[0], lines.length]).toEqual(['time_ns,qw,qx,qy,qz,imu_samples', 601]);
});

it.each([
  ['an IMU that starts late', every(5, 3000, 4000), every(50, 0, 4000)],
  ['an IMU that starts 100 s early', every(5, -100_000, 1000), every(50, 0, 1000)],
  ['an IMU that ends early', every(5, 0, 1000), every(50, 0, 9000)],
  ['an IMU that ends late', every(5, 0, 60_000), every(50, 0, 1000)],
  ['a pause of the camera', every(5, 0, 90_000), [0, 51, 89_000, 89_052]],
  ['a pause of the IMU', [...every(5, 0, 500), ...every(5, 9000, 9500)], every(50, 0, 9500)],
  ['a pause of both', [0, 5, 10, 15, 600_002, 600_007], [7, 600_000, 600_050]],
  ['repeated stamps', [0, 5, 5, 5, 5, 5, 10, 10, 15], [5, 5, 10, 10, 10, 10, 20]],
  ['a camera faster than its IMU', every(50, 0, 2000), every(1, 0, 2000)],
])('with %s, each frame counts exactly the samples captured up to it', async (_, imu, frames) => {
  const { rows } = await fuse({
    imu: write('i.csv', imuAt(imu)),
    frames: write('f.csv', frames.map(stamp)),
  });
  const upTo = (ms) => imu.filter((time) => time <= ms).length;
  expect(rows.map((row) => [BigInt(row[0]), Number(row[5])])).toEqual(
    frames.map((ms, i) => [stamp(ms), upTo(ms) - upTo(frames[i - 1])]),
  );
  for (const row of rows) expect(Math.hypot(...row.slice(1, 5))).toBeCloseTo(1, 9);
});

it('follows a header that gives another order and other units', async () => {
  const header =
    'Accel X (g),Accel Y (g),Accel Z (g),Gyro X (deg/s),Gyro Y (deg/s),Gyro Z (deg/s),Time (ms)';
  const imu = write('i.csv', [header, ...every(5, 0, 1005).map((ms) => `0,0,1,0,0,90,${ms}`)]);
  const { rows } = await fuse({ imu, frames: write('f.csv', ['time_s', 1]) });
  expect(Number(rows[0][1])).toBeCloseTo(Math.SQRT1_2, 9);
  expect(Number(rows[0][4])).toBeCloseTo(Math.SQRT1_2, 9);
});

describe('bad input is refused, and harms no file', () => {
  const good = imuAt(every(5, 0, 5000));
  const imu = write('good-imu.csv', good);
  const frames = write('good-frames.csv', every(50, 0, 5000).map(stamp));
  const truth = write('good-truth.csv', [`${stamp(0)},0,0,0,1,0,0,0`]);
  const out = write('earlier.csv', ['earlier']);
  const link = join(folder, 'link.csv');
  symlinkSync(imu, link);

  it.each([
    [{ imu: join(folder, 'absent.csv') }, /absent.csv: no such file/],
    [{ imu: folder }, /is a folder/],
    [{ frames: undefined }, /needs both --imu and --frames/],
    [{ imu: write('empty.csv', []) }, /empty.csv: the file is empty/],
    [{ frames: write('header.csv', ['#timestamp [ns]']) }, /header.csv:1: .*no rows/],
    [{ imu: frames, frames: imu }, /good-frames.csv:1: gyro.x should be in column 2/],
    [{ imu: truth, truth: imu }, /good-truth.csv:1: the accelerations average/],
    [
      { truth: write('zero.csv', [`${stamp(0)},0,0,0,0,0,0,0`]) },
      /zero.csv:1: .*no unit quaternion/,
    ],
    [{ imu: write('cut.csv', [...good, `${stamp(5000)},0,0`]) }, /cut.csv:1001: expected 7 cells/],
    [{ imu: write('back.csv', [...good, good[0]]) }, /back.csv:1001: .*4.995 s before/],
    [{ frames: write('other.csv', [stamp(1e9)]) }, /other.csv:1: .*over a day/],
    [{ frames: write('later.csv', [stamp(60_000)]) }, /no frame was captured while the IMU ran/],
    [{ out: link }, /--out and --imu name the same file/],
    [{ overwrite: false }, /earlier.csv exists; .* --overwrite/],
    [{ out: folder }, /this is a folder/],
  ])('%#', async (flags, message) => {
    await expect(runCameraImu({ imu, frames, out, overwrite: true, ...flags })).rejects.toThrow(
      message,
    );
    expect([linesOf(out), linesOf(imu)]).toEqual([['earlier'], good]);
    expect(readdirSync(folder).filter((name) => name.endsWith('.partial'))).toEqual([]);
  });

  it('with exit code 2 when the flags themselves do not go together', async () => {
    expect(await start('--imu', imu)).toMatchObject({
      code: 2,
      stderr: 'error: a recording needs both --imu and --frames\n',
    });
  });

  it('with one line that names the flag to give, and exit code 1', async () => {
    const { code, stderr } = await start(
      '--imu',
      imu,
      '--frames',
      write('s.txt', ['1403636579.76']),
    );
    expect(code).toBe(1);
    expect(stderr).toMatch(/^error: .*s\.txt:1: .* --time-unit, .*\n$/);
  });
});

const room = needsData('data/tumvi-room4');

describe.skipIf(room.missing)('on TUM VI room4', () => {
  const [imu, frames, truth] = ['imu0.csv', 'cam0_times.txt', 'groundtruth.csv'].map((name) =>
    join(room.path, name),
  );

  it('gives every stamp, the known counts, and at most 2°', async () => {
    const { rows, summary } = await fuse({ imu, frames, truth });
    expect(rows.map((row) => row[0])).toEqual(linesOf(frames));
    const framesWith = (count) => rows.filter((row) => row[5] === count).length;
    expect(['10', '9', '11', '0'].map(framesWith)).toEqual([2148, 74, 5, 1]);
    expect(tiltOf(summary)).toBeLessThan(2);
  });

  it.each([1, 2, 3])(
    'stays within 2° from a start in motion, with 0.08 rad/s added to gyro axis %i',
    async (axis) => {
      const biased = linesOf(imu)
        .slice(3000)
        .map((line) =>
          line.split(',').map((cell, i) => (i === axis ? (Number(cell) + 0.08).toFixed(10) : cell)),
        );
      const { summary } = await fuse({ imu: write('biased.csv', biased), frames, truth });
      expect(tiltOf(summary)).toBeLessThan(2);
    },
  );
});
