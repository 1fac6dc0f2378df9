import { t } from '@hsdk/graph';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { needsData } from '../../../tools/checks/needs.ts';
import { read, rowsAt } from './files.ts';

const stampOf = async (name, cell, time = {}) =>
  (await read(`${name},value\n${cell},0\n`, { time }, t.f64))[0][0];
const cellAs = async (cell, type, options = {}) =>
  (await read(`t_ns,value\n1,${cell}\n`, options, type))[0][1];

describe('stamps', () => {
  it.each([
    ['timestamp [ns]', '1520531124153717567', {}, 1520531124153717567n],
    ['timestamp', '1520531124153717567', {}, 1520531124153717567n],
    ['timestamp', '1.520531124153717567e+18', { unit: 'ns' }, 1520531124153717567n],
    ['time (µs)', '1520531124153717', {}, 1520531124153717000n],
    ['timeMs', '1520531124153.717567', {}, 1520531124153717567n],
    ['time_s', '1520531124.153717567', {}, 1520531124153717567n],
    ['time_s', '-0.000000001', {}, -1n],
    ['time_s', '0.29999999999999999', {}, 300000000n],
    ['time_s', '5', { unit: 'ms' }, 5000000n],
    ['time_s', '5', { defaultUnit: 'ms' }, 5000000000n],
    ['time', '2018-03-08T17:45:24.153717567Z', {}, 1520531124153717567n],
    ['time', '2018-03-08 19:45:24.1+02:00', { zone: 'UTC' }, 1520531124100000000n],
    ['time', '2018/03/08 12:15:24', { zone: '-05:30' }, 1520531124000000000n],
    ['time (UTC)', '2018-03-08 17:45:24', {}, 1520531124000000000n],
  ])('%s of %s with %j is exact', async (name, cell, time, expected) => {
    expect(await stampOf(name, cell, time)).toBe(expected);
  });

  it.each([
    ['time', '1305031098.382263', {}, /CSV_FORMAT_AMBIGUOUS.*time\.unit/],
    ['time (min)', '5', { defaultUnit: 'ns' }, /CSV_FORMAT_AMBIGUOUS.*time\.unit/],
    ['time', '1.25', { defaultUnit: 'ns' }, /CSV_FORMAT_AMBIGUOUS.*time\.unit/],
    ['time', '2018-03-08 17:45:24', {}, /CSV_FORMAT_AMBIGUOUS.*time\.zone/],
    ['time', '2018-02-30T00:00:00Z', {}, /CSV_STAMP_INVALID/],
    ['time', '01/02/2018 10:00', { zone: 'UTC' }, /CSV_FORMAT_AMBIGUOUS.*time\.dateOrder/],
    ['time_ns', '1.52053E+18', {}, /CSV_STAMP_INVALID.*lost its last digits/],
    ['time_s', '1520531124153717567', {}, /CSV_STAMP_INVALID.*292 years/],
  ])('%s of %s with %j is not guessed at', async (name, cell, time, message) => {
    await expect(stampOf(name, cell, time)).rejects.toThrow(message);
  });
});

describe('values', () => {
  it.each([
    ['12.0', t.u8, 12],
    ['0.1', t.f32, Math.fround(0.1)],
    ['18446744073709551615', t.u64, 2n ** 64n - 1n],
    ['TRUE', t.bool, true],
    ['"a, ""b"""', t.string, 'a, "b"'],
  ])('%s is typed by the payload', async (cell, type, expected) => {
    expect(await cellAs(cell, type)).toBe(expected);
  });

  it.each([
    ...['', ' ', 'n/a', 'NaN', 'inf', '1e999', '1e', '0x10', '1 2', '-', '1.2.3', '5 m'].map(
      (cell) => [cell, t.f64],
    ),
    ['256', t.u8],
    ['1.5', t.i32],
    ['1.5', t.i64],
    ['1e39', t.f32],
    ['2', t.bool],
  ])('%j is refused, and never becomes a number', async (cell, type) => {
    await expect(cellAs(cell, type)).rejects.toThrow(
      /CSV_CELL_INVALID: .*:2: column 2 \("value"\)/,
    );
  });

  it('an absent one becomes NaN, or skips its row, when asked', async () => {
    const text = 't_ns,value\n1,\n2,n/a\n3,-inf\n4,5\n';
    const values = async (missing) => (await read(text, { missing }, t.f64)).map((row) => row[1]);
    expect(await values('nan')).toEqual([Number.NaN, Number.NaN, -Infinity, 5]);
    expect(await values('skipRow')).toEqual([5]);
    await expect(cellAs('', t.u8, { missing: 'nan' })).rejects.toThrow('the cell is empty');
    await expect(cellAs('oops', t.f64, { missing: 'nan' })).rejects.toThrow('"oops"');
  });

  it('1,234 is read only once the decimal mark is known', async () => {
    const text = 't_ns;value\n1;1,234\n';
    await expect(read(text, {}, t.f64)).rejects.toThrow(/CSV_FORMAT_AMBIGUOUS.*option decimal/);
    expect(await read(text, { decimal: ',' }, t.f64)).toEqual([[1n, 1.234]]);
    expect((await read(`${text}2;0,5\n`, {}, t.f64))[0]).toEqual([1n, 1.234]);
    await expect(read(`${text}2;0.5\n`, {}, t.f64)).rejects.toThrow('CSV_FORMAT_AMBIGUOUS');
  });
});

it('plain, quoted and padded rows all give the exact values', async () => {
  const row = fc.tuple(
    fc.bigInt(0n, 2n ** 62n),
    fc.stringMatching(/^-?\d{1,12}(\.\d{1,12})?([eE][-+]?\d{1,2})?$/),
  );
  const unit = fc.constantFrom(['s', 9], ['ms', 6], ['us', 3], ['ns', 0]);
  const property = fc.asyncProperty(
    fc.array(row, { minLength: 1, size: 'medium' }),
    unit,
    async (rows, [name, places]) => {
      const stampText = (stampNs) => {
        const digits = String(stampNs).padStart(places + 1, '0');
        const point = digits.length - places;
        return `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, '');
      };
      for (const [q, end] of [
        ['', ''],
        ['"', ''],
        ['', ' '],
      ]) {
        const lines = rows.map(
          ([stampNs, value]) => `${stampText(stampNs)},${q}${value}${q}${end}\n`,
        );
        expect(await read(`t_${name},value\n${lines.join('')}`, {}, t.f64)).toEqual(
          rows.map(([stampNs, value]) => [stampNs, Number(value)]),
        );
      }
    },
  );
  await fc.assert(property, { numRuns: 25 });
});

const data = needsData('data');

describe.skipIf(data.missing)('public recordings', () => {
  it.each([
    ['tumvi-room4/imu0.csv', 'a_RS_S_z', {}, t.f64, 22_212, [1520531235555397567n, 9.6975100043]],
    ['xio-fusion/sensor_data.csv', 'gyroscope x', {}, t.f64, 13_514, [135326642000n, -0.2306165]],
    [
      'tum-rgbd-fr1-xyz/rgb.txt',
      'filename',
      { unit: 's' },
      t.string,
      798,
      [1305031128747363000n, 'rgb/1305031128.747363.png'],
    ],
  ])('%s', async (file, columns, time, type, count, last) => {
    const rows = await rowsAt(`${data.path}/${file}`, { columns, time }, type);
    expect([rows.length, rows.at(-1)]).toEqual([count, last]);
  });
});
