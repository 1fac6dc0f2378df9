import { readFileSync } from 'node:fs';
import { latestWithin, ms, nearestWithin, onAligned, onEach, onWindow, skip } from '@hsdk/graph';
import { expect, test } from 'vitest';
import { needsData } from '../../../tools/checks/needs.ts';
import { Rig, when } from './fixtures/rig.ts';

const room = needsData('data/tumvi-room4');
const desk = needsData('data/tum-rgbd-fr1-xyz');

const rowsOf = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => /^\d/.test(line))
    .map((line) => line.trim().split(/[ ,]/));

/** Emits the number of each stamp, as fast as there is room. */
function reader(rig, name, stamps) {
  return rig.counter(name, stamps.length, {
    compute(ctx) {
      return this.out.emit(this.next, ctx.clock.fromEpochNs(stamps[this.next++]));
    },
  }).out;
}

test.skipIf(room.missing).each(['abc', 'acb', 'bac', 'bca', 'cab', 'cba'])(
  'only the first frame of tumvi-room4 lacks an IMU sample, under the names %s',
  async (names) => {
    const [frames, imu] = ['cam0_times.txt', 'imu0.csv'].map((file) =>
      rowsOf(`${room.path}/${file}`).map(([stamp]) => BigInt(stamp)),
    );
    const rig = new Rig();
    const sources = { a: reader(rig, names[0], frames), b: reader(rig, names[1], imu) };
    const rows = rig.join(names[2], sources, ({ a, b }) =>
      when(onEach(a)).input(b, latestWithin({ maxAge: ms(10) })),
    );
    await rig.run();
    expect(rows).toHaveLength(2228);
    expect(rows.filter(({ a, b }) => !(imu[b] <= frames[a] && imu[b + 1] > frames[a]))).toEqual([
      { a: 0, b: 'NoMatch' },
    ]);
  },
);

test.skipIf(desk.missing).each([
  ['onAligned', 797, 780, ({ a, b }) => when(onAligned({ ports: [a, b], window: ms(20) }))],
  [
    'nearestWithin',
    798,
    789,
    ({ a, b }) =>
      when(onWindow({ anchor: a, maxWait: ms(100) }))
        .input(b, nearestWithin({ maxSkew: ms(20) }))
        .onMissing(b, skip()),
  ],
])(
  '%s pairs %i frames of tum-rgbd-fr1-xyz, %i of them as published',
  async (_, pairs, published, contract) => {
    const [colour, depth] = ['rgb', 'depth'].map((file) =>
      rowsOf(`${desk.path}/${file}.txt`).map(([stamp]) => stamp),
    );
    const known = new Set(
      rowsOf(`${desk.path}/associations.txt`).map((row) => `${row[0]} ${row[2]}`),
    );
    const toNs = (stamp) => BigInt(stamp.replace('.', '')) * 1000n;
    const rig = new Rig();
    const rows = rig.join(
      'pair',
      { a: reader(rig, 'colour', colour.map(toNs)), b: reader(rig, 'depth', depth.map(toNs)) },
      contract,
    );
    await rig.run();
    expect([
      rows.length,
      rows.filter(({ a, b }) => known.has(`${colour[a]} ${depth[b]}`)).length,
    ]).toEqual([pairs, published]);
  },
);
