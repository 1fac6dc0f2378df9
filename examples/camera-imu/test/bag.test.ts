import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCameraImu } from '@hsdk/camera-imu';
import { afterAll, expect, it, vi } from 'vitest';
import { headerAt, image, imu, message, writeBag } from '../../../packages/mcap/test/bags/write.ts';
import { needsData } from '../../../tools/checks/needs.ts';

const folder = mkdtempSync(join(tmpdir(), 'hsdk-camera-imu-bag-'));
afterAll(() => rmSync(folder, { recursive: true }));

const out = join(folder, 'poses.csv');
const MS = 1_000_000n;
const byLogTime = (a, b) => Number(a.logTime - b.logTime);
const vector = ([x, y, z]) => ({ x: +x, y: +y, z: +z });

async function fuse(flags) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    expect(await runCameraImu({ out, overwrite: true, ...flags })).toBe(0);
    return { summary: log.mock.calls[0][0], rows: readFileSync(out, 'utf8') };
  } finally {
    log.mockRestore();
  }
}

const room = needsData('data/tumvi-room4');

it.skipIf(room.missing)(
  'gives the same rows from a bag of TUM VI room4 as from its CSV files',
  async () => {
    const files = {
      imu: join(room.path, 'imu0.csv'),
      frames: join(room.path, 'cam0_times.txt'),
      truth: join(room.path, 'groundtruth.csv'),
    };
    const rowsOf = (path) =>
      readFileSync(path, 'utf8')
        .match(/^\d.*/gm)
        .map((line) => line.split(','))
        .map(([stamp, ...cells]) => ({
          ns: BigInt(stamp),
          header: headerAt(BigInt(stamp)),
          cells,
        }));
    // Each sensor is logged with a latency of its own, as by a real recorder.
    const messages = [
      ...rowsOf(files.imu).map(({ ns, header, cells }) =>
        imu(ns + 2n * MS, {
          header,
          angular_velocity: vector(cells),
          linear_acceleration: vector(cells.slice(3)),
        }),
      ),
      ...rowsOf(files.frames).map(({ ns, header }) => image(ns + 35n * MS, { header })),
      ...rowsOf(files.truth).map(({ ns, header, cells }) =>
        message('/mocap', 'geometry_msgs/msg/PoseStamped', ns + 7n * MS, {
          header,
          pose: { orientation: { w: +cells[3], ...vector(cells.slice(4)) } },
        }),
      ),
    ].sort(byLogTime);
    const bag = join(folder, 'room4');
    mkdirSync(bag);
    await writeBag(join(bag, 'room4_0.mcap'), messages.slice(0, 20_000), { compression: 'zstd' });
    await writeBag(join(bag, 'room4_1.mcap'), messages.slice(20_000));

    const fromBag = await fuse({ bag, truthTopic: '/mocap' });
    const fromCsv = await fuse(files);
    expect(fromBag.rows.match(/\n/g)).toHaveLength(1 + 2228);
    expect(fromBag.rows).toBe(fromCsv.rows);
    const tiltOf = ({ summary }) => /^tilt error +\d.*/m.exec(summary)[0];
    expect(tiltOf(fromBag)).toBe(tiltOf(fromCsv));
  },
  60_000,
);

const T = 1_700_000_000_000_000_000n;
const still = (z, topic = '/imu') =>
  Array.from({ length: 20 }, (_, n) =>
    imu(T + BigInt(n) * 5n * MS, { linear_acceleration: { x: 0, y: 0, z } }, topic),
  );
const bagOf = (...messages) =>
  writeBag(join(folder, 'small.mcap'), messages.flat().sort(byLogTime));

it('asks which topic, when the type does not say', async () => {
  const right = [image(T + 20n * MS, {}, '/right'), image(T + 70n * MS, {}, '/right')];
  const bag = await bagOf(still(9.8), image(T + 20n * MS, {}, '/left'), right);
  await expect(fuse({ bag })).rejects.toThrow(/--frames-topic.*\n {2}\/left .*\n {2}\/right /);
  expect((await fuse({ bag, framesTopic: '/right' })).summary).toMatch(
    /\/right, \/imu\nframes +2\n/,
  );
  await expect(fuse({ bag, framesTopic: '/rigt' })).rejects.toThrow(/did you mean \/right/);
  const truthTopic = '/left';
  await expect(fuse({ bag, framesTopic: '/right', truthTopic })).rejects.toThrow(/no orientation/);
  await expect(fuse({ bag: await bagOf(right) })).rejects.toThrow(
    /no sensor_msgs\/msg\/Imu.*\n.*\/right/,
  );
  await expect(fuse({ imuTopic: '/imu' })).rejects.toThrow(/needs --bag/);
});

it('refuses an IMU in g or with NaN, and an output that is the bag', async () => {
  const frame = image(T + 20n * MS);
  await expect(fuse({ bag: await bagOf(still(1), frame) })).rejects.toThrow(
    /average 1.0, not about 9.8/,
  );
  await expect(fuse({ bag: await bagOf(still(Number.NaN), frame) })).rejects.toThrow(
    /no IMU reads/,
  );
  const bag = await bagOf(still(9.8), frame);
  await expect(fuse({ bag, out: bag })).rejects.toThrow(/the same file/);
  expect(readdirSync(folder).filter((name) => name.endsWith('.partial'))).toEqual([]);
});
