import { expect, test } from 'vitest';
import { read } from './files.ts';

const time = { defaultUnit: 's' };

test.each([
  [',t,x,y', 7_000_000_000n],
  ['id,t [ms],x,y', 7_000_000n],
  ['sample,time_millis,x,y', 7_000_000n],
  ['sample,Timestamp Microseconds,x,y', 7000n],
  ['tick,T,x,y', 3_000_000_000n],
  ['tick,T [°C],x,y', 3_000_000_000n],
  ['exposure_ms,capture_ns,x,y', 7n],
  ['frame,seconds_elapsed,x,y', 7_000_000_000n],
  ['n,millis,x,y', 7_000_000n],
  ['id,TimeUS,x,y', 7000n],
  ['Timestamp (Formatted),Timestamp,x,y', 7_000_000_000n],
  ['time_s,stamp,x,y', 3_000_000_000n],
])('the stamps under %s are not mistaken', async (header, stampNs) => {
  expect(await read(`${header}\n3,7,1,2\n`, { time })).toEqual([[stampNs, { x: 1, y: 2 }]]);
});

test.each([
  [',T [°C]', '0,21', '1,22'],
  ['frame,exposure_ms', '1,4', '2,8'],
  ['frame,processing_ms', '1,4', '2,8'],
  ['frame,cpu_time_us', '1,4', '2,8'],
  ['temperature,gain', '20,1', '21,1'],
  ['wait_ms,gain', '8,1', '4,1'],
  ['speed_m_s,height', '1,1', '2,2'],
  ['speed (m/s),height', '1,1', '2,2'],
  ['sent_ns,received_ns', '1,2', '3,4'],
  ['Time (s),Timestamp', '1,2', '3,4'],
  ['id,level', '1,2', '3,4'],
])(
  'under %s no column is taken for the stamp until one is named',
  async (header, first, second) => {
    const text = `${header},x,y\n${first},1,2\n${second},1,2\n`;
    await expect(read(text, { time })).rejects.toThrow(/CSV_COLUMN_UNRESOLVED.*time\.column/);
    expect(await read(text, { time: { column: 2, unit: 's' } })).toHaveLength(2);
  },
);

test('a first column of any name is the stamp if nothing else can be', async () => {
  expect((await read('Temps,z,x,y\n1,5,1,2\n2,4,1,2\n', { time }))[1][0]).toBe(2_000_000_000n);
});

test('dates within one second differ by their fractions alone, and a new zone or second counts', async () => {
  const cells = ['00.5Z', '00.625Z', '00.000000007Z', '00.75+01:00', '01.25+01:00', '01+01:00'];
  const text = `time,x,y\n${cells.map((it) => `1970-01-01T02:00:${it},1,2\n`).join('')}`;
  expect((await read(text)).map(([stampNs]) => Number(stampNs))).toEqual([
    7200.5e9,
    7200.625e9,
    7200e9 + 7,
    3600.75e9,
    3601.25e9,
    3601e9,
  ]);
});

test('minutes are not read in the default unit', async () => {
  await expect(read('time_min,x,y\n1,1,2\n', { time })).rejects.toThrow('CSV_FORMAT_AMBIGUOUS');
});

test('dated rows above a second, wider header are not passed over as a title', async () => {
  const [before, after] = ['2024-01-01T00:00:00Z,1,2\n', '2024-01-01T00:00:01Z,3,4,5\n'];
  await expect(read(`time,x,y\n${before}time,x,y,z\n${after.repeat(3)}`)).rejects.toThrow(
    /^CSV_ROW_MALFORMED: .*:3: /,
  );
});

test('after a heading of time, columns may be named by numbers', async () => {
  const columns = { x: '450.5', y: 'SN123456789' };
  expect(await read('Time (ms),450.5,SN123456789\n7,1,2\n', { columns })).toEqual([
    [7_000_000n, { x: 1, y: 2 }],
  ]);
});

test('rows that each begin with the word time are all data', async () => {
  const options = { time: { column: 2, unit: 'ns' }, columns: { x: 3, y: 4 } };
  expect(await read('time,7,1,2\n'.repeat(6), options)).toHaveLength(6);
});

test.each([
  ['every row', '#1,7,1,2\n#2,8,1,2\n', 2],
  ['the first row', '#1,7,1,2\nb,8,1,2\n', 2],
  ['a late row', `${'a,7,1,2\n'.repeat(300)}#f00,8,1,2\n`, 302],
])('a name that begins with # in %s is not lost as a comment', async (_, rows, line) => {
  const text = `id,time_s,x,y\n${rows}`;
  await expect(read(text)).rejects.toThrow(new RegExp(`^CSV_FORMAT_AMBIGUOUS: .*:${line}: `));
  const count = (pattern) => rows.match(pattern)?.length ?? 0;
  expect(await read(text.replace(/#\w+/g, '"$&"'))).toHaveLength(count(/\n/g));
  expect(await read(text.replaceAll('#', '# '))).toHaveLength(count(/^\w/gm));
});

test.each([
  ['time_s,x,y\n7,1,2\n#8,1,2\n'],
  [',time_s,x,y\n0,7,1,2\n#1,8,1,2\n'],
  ['#id,time_s,x,y\n#checked,1\na,7,1,2\n'],
])('%j has one row, and comments', async (text) => {
  expect(await read(text)).toHaveLength(1);
});

test.each([
  ['header.stamp.secs,header.stamp.nsecs', '100,0', '100,250000000'],
  ['stamp_sec,stamp_nanosec', '100,0', '100,250000000'],
  ['time_sec,time_nsec', '100,0', '100,250000000'],
  ['time_s,time_us', '100,0', '100,250000'],
  ['tv_sec,tv_usec', '100,0', '100,250000'],
  ['Date,Time,Millis', '1970-01-01,00:01:40,0', '1970-01-01,00:01:40,250'],
  ['time_s,exposure_ms', '100,4', '100.25,4'],
  ['time_s,time_ms', '100,100000', '100.25,100250'],
  ['elapsed (mm:ss)', '01:40', '01:40.25'],
])('the stamps under %s keep their fractions', async (header, first, second) => {
  const rows = await read(`${header},x,y\n${first},1,2\n${second},1,2\n`, {
    time: { zone: 'UTC' },
  });
  expect(rows.map(([stampNs]) => stampNs)).toEqual([100_000_000_000n, 100_250_000_000n]);
});

test.each([
  ['time (UTC+1)', '01:00'],
  ['UTC+1 time', '01:00'],
  ['"Date Time, GMT+05:30"', '05:30'],
  ['time', '01:00 GMT+1'],
])('the zone under %s is used', async (header, clock) => {
  expect((await read(`${header},x,y\n1970-01-01 ${clock},1,2\n`))[0][0]).toBe(0n);
});

test("LabVIEW's units count as the header's", async () => {
  const end = '***End_of_Header***\n';
  const settings = `LabVIEW Measurement\n${end}Y_Unit_Label\tmV\tV\nX_Dimension\tTime\tTime\n${end}`;
  const units = { V: 1, mV: 0.001 };
  const columns = { x: { name: 'x', units }, y: { name: 'y', units } };
  const rows = await read(`${settings}X_Value\tx\ty\n0.5\t2000\t3\n`, { columns });
  expect(rows).toEqual([[500_000_000n, { x: 2, y: 3 }]]);
});
