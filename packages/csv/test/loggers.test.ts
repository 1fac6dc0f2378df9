import { hz, t } from '@hsdk/graph';
import { describe, expect, it } from 'vitest';
import { read } from './files.ts';

const lines = (count, make) => Array.from({ length: count }, (_, i) => `${make(i)}\n`).join('');
const msOf = (rows) => rows.map(([stampNs]) => Number(stampNs - rows[0][0]) / 1e6);

/** The rows of a file, and its warnings. */
async function readWarned(content, options = {}, type = undefined) {
  const warnings = [];
  const rows = await read(content, { ...options, onWarning: (it) => warnings.push(it) }, type);
  return { rows, warnings };
}

describe('encodings', () => {
  const text = 'Zeit (µs);Größe (m/s²);Notiz\r\n1;0,5;“à 3 €”\r\n2;0,25;\r\n';
  const options = { columns: { size: 'Größe', note: 'Notiz' } };
  const Row = t.struct('Row', { size: t.f64, note: t.text(20) });
  const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');
  const inLatin = text.replace('“', '\x93').replace('”', '\x94').replace('€', '\x80');

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-16', utf16],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['Windows-1252', Buffer.from(inLatin, 'latin1')],
  ])('%s is found', async (_, bytes) => {
    const [first] = await read(bytes, options, Row);
    expect(first).toEqual([1000n, { size: 0.5, note: '“à 3 €”' }]);
  });

  it.each([65_533, 65_535])('a first letter that is cut in two at byte %i is whole', async (at) => {
    const head = `time_ms,value\n${lines(7000, (i) => `${i},ok`)}7000,`.padEnd(at, '0');
    expect((await read(`${head}é\n`, {}, t.string)).at(-1)[1]).toMatch(/0é$/);
  });

  it('a late letter is UTF-8, and otherwise the message says what to give', async () => {
    const late = `time_ms,value\n${lines(9000, (i) => `${i},plain`)}9000,é\n`;
    expect((await read(late, {}, t.string)).at(-1)[1]).toBe('é');
    const bytes = Buffer.from(late, 'latin1');
    await expect(read(bytes, {}, t.string)).rejects.toThrow(/:9002: .*the option encoding$/);
    expect((await read(bytes, { encoding: 'windows-1252' }, t.string)).at(-1)[1]).toBe('é');
    await expect(read(bytes, { encoding: 'runes' })).rejects.toThrow('CSV_OPTION_INVALID');
  });
});

describe('dates and times', () => {
  const stampsOf = async (cells, time = {}) =>
    (await read(`time;value\n${cells.map((cell) => `${cell};0\n`).join('')}`, { time }, t.u8)).map(
      ([stampNs]) => stampNs,
    );

  it.each([
    ['2020/2/1 21:30:05.25'],
    ['2020/02/01/21:30:05.250000'],
    ['2020.02.01 21:30:05,25'],
    ['2020-02-01 21:30:05:250'],
    ['2020-02-01_21-30-05.25'],
    ['20200201T213005.25Z'],
    ['2020-Feb-01 21:30:05.25'],
    ['01-Feb-20 21:30:05.25'],
    ['1 February 2020 21:30:05.25'],
    ['Feb 1, 2020, 9:30:05.25 PM'],
    ['Sat Feb  1 21:30:05.25 UTC 2020'],
    ['Sat, 01 Feb 2020 22:30:05.25 GMT+0100'],
    ['01/02/2020 21:30:05.25', 'dmy'],
    ['01.02.20 21:30:05,25', 'dmy'],
    ['2/1/2020 9:30:05.25 pm', 'mdy'],
    ['20/02/01 21:30:05.25', 'ymd'],
  ])('%s', async (cell, dateOrder = undefined) => {
    expect(await stampsOf([cell], { zone: 'UTC', dateOrder })).toEqual([1580592605250000000n]);
  });

  it.each([
    [['13/02/2020 10:00'], {}, /day or the month first.*time\.dateOrder/],
    [['13/02/2020 10:00'], { dateOrder: 'mdy' }, /no day of the calendar.*time\.dateOrder/],
    [['1 Foo 2020 10:00'], {}, /is no stamp/],
    [['2020-02-01 10:00', '2020-02-01'], {}, /:3: .*form of the first/],
    [['2020-02-01 10:00', '10:01'], {}, /:3: .*form of the first/],
    [['2020-02-01 10:00', '2020'], { unit: 's' }, /:3: .*form of the first/],
    [['5', '10:01'], { unit: 's' }, /:3: .*is no stamp/],
    [['30:00.1'], {}, /lost its hour/],
    [['12:59:59', '01:00:00'], {}, /:3: .*too little to have passed midnight/],
  ])('%j with %j is refused', async (cells, time, message) => {
    await expect(stampsOf(cells, { zone: 'UTC', ...time })).rejects.toThrow(message);
  });

  it('a time of day goes on past midnight, also when a late row follows', async () => {
    const stamps = await stampsOf([
      '23:59:59',
      '00:00:01',
      '23:59:58',
      '00:00:02',
      '13:00:00',
      '12:00:00 AM',
    ]);
    expect(stamps.map((it) => Number(it) / 1e9)).toEqual([
      86399, 86401, 86398, 86402, 133200, 172800,
    ]);
  });

  it.each([
    ['Date,Time,x,y\n', ','],
    ['Datum;Uhrzeit;x;y\n', ';'],
    ['', ' '],
  ])('a date and a time in two columns are one stamp, under %j', async (header, mark) => {
    const text =
      header + '01.01.1970,23:59:59,1,2\n03.01.1970,00:00:01,1,2\n'.replaceAll(',', mark);
    const rows = await read(text, {
      time: { zone: 'UTC', dateOrder: 'dmy' },
      columns: { x: 3, y: 4 },
    });
    expect(msOf(rows)).toEqual([0, 86_402_000]);
  });
});

it('a date is paired with a time of day that stands apart from it', async () => {
  const text = 'Date,x,y,Time\n2020-01-01,1,2,10:00\n2020-01-03,1,2,10:00\n';
  expect(msOf(await read(text, { time: { zone: 'UTC' } }))).toEqual([0, 172_800_000]);
});

describe('a known rate', () => {
  const counted = 'n,x,y\n254,1,2\n255,1,2\n1,1,2\n';

  it('counts the rows, those with a missing value too, and builds up no error', async () => {
    const rows = await read('x,y\n1,2\n,2\n1,2\n1,2\n', {
      time: { rate: hz(3) },
      missing: 'skipRow',
    });
    expect(rows.map(([stampNs]) => stampNs)).toEqual([0n, 666_666_667n, 1_000_000_000n]);
    await expect(read('x,y\n1,2\n')).rejects.toThrow('time.rate');
  });

  it('counts rows that hold only text', async () => {
    expect(await read('value\na\nb\n', { time: { rate: hz(1) } }, t.string)).toHaveLength(2);
  });

  it('follows a counter through its gaps, and through a wrap that is given', async () => {
    const time = { column: 'n', rate: hz(250) };
    await expect(read(counted, { time })).rejects.toThrow(
      /:4: .*such as 256, with the option time\.wrap/,
    );
    expect(msOf(await read(counted, { time: { ...time, wrap: 256 } }))).toEqual([0, 4, 12]);
    await expect(read(counted, { time: { ...time, wrap: 255 } })).rejects.toThrow('not below');
  });

  it("asks about a microcontroller's timer that wraps", async () => {
    const text = 'micros,x,y\n4294965296,1,2\n4294966296,1,2\n0,1,2\n';
    await expect(read(text)).rejects.toThrow('such as 4294967296, with the option time.wrap');
    expect(msOf(await read(text, { time: { wrap: 2 ** 32 } }))).toEqual([0, 1, 2]);
  });
});

describe('preambles', () => {
  const block = (header) =>
    `Channels\t2\t\t\nSamples\t2\t2\t\nDate\t2021/04/06\t2021/04/06\t\nTime\t14:02:11,25\t14:02:11,25\t\nX_Dimension\tTime\tTime\t\nDelta_X\t0,020000\t0,020000\t\n***End_of_Header***\t\t\t\n${header}\n`;
  const labView = `LabVIEW Measurement\t\nWriter_Version\t2\nDecimal_Separator\t,\n***End_of_Header***\t\n\t\n`;
  const head = block('X_Value\tx\ty\tComment');
  const row = (i) => `0,0${2 * i}0000\t0,500000\t1,250000`;

  it("LabVIEW's, also before each block of rows", async () => {
    const rows = await read(
      `${labView}${head}${lines(2, row)}\t\n${head}${lines(1, () => row(2))}`,
    );
    expect([msOf(rows), rows[2][1]]).toEqual([[0, 20, 40], { x: 0.5, y: 1.25 }]);
  });

  it("LabVIEW's with no X values, given the rate", async () => {
    const text = labView + head + lines(2, () => '\t0,500000\t1,250000');
    await expect(read(text)).rejects.toThrow('time.rate');
    expect(msOf(await read(text, { time: { rate: hz(50) } }))).toEqual([0, 20]);
  });

  const openBci = '%OpenBCI Raw EEG Data\n%Number of channels = 2\n%Sample Rate = 250 Hz\n';

  it("OpenBCI's, with stamps as Java writes them", async () => {
    const text = `${openBci}Sample Index, EXG Channel 0, Other, Other, Timestamp, Timestamp (Formatted)
0.0, 4.5, 0.0, 0.0, 1.612213119996E9, 2021-02-01 12:58:39.996
1.0, 4.5, 0.0, 0.0, 1.61221312E9, 2021-02-01 12:58:40.000\n`;
    const options = { columns: 'EXG Channel 0', time: { unit: 's' } };
    expect(msOf(await read(text, options, t.f64))).toEqual([0, 4]);
  });

  it("OpenBCI's older one has no header, and its counter is not taken for the stamp", async () => {
    const text = openBci + lines(2, (i) => `${i}, 4.5, 12:14:49.06${4 * i}, 155793688906${4 * i}`);
    await expect(read(text, { columns: 2, time: { unit: 'ms' } }, t.f64)).rejects.toThrow(
      'time.column',
    );
    expect(msOf(await read(text, { columns: 2, time: { column: 3 } }, t.f64))).toEqual([0, 4]);
  });

  it.each([
    ['hundreds of settings', `${lines(400, (i) => `Gain ${i},1,2`)}time_ms,x,y\n`],
    ["Excel's sep= line", 'sep=,\ntime_ms,x,y\n'],
    ["rostopic's header", '%time_ms,x,y\n'],
    ['a title that begins like a bitmap', 'BME280 on the bench\ntime_ms,x,y\n'],
    ['colour codes and noise', '\x1b[0;32mboot\x1b[0m\x02\x03\ntime_ms,x,y\n'],
    ["Campbell's four rows", '"TOA5","a","b"\n"time_ms","x","y"\n"","V","V"\n"","Smp","Avg"\n'],
    ['a message below the header', 'time_ms,x,y\nCalibrating...\n'],
  ])('%s', async (_, preamble) => {
    expect(await read(`${preamble}1,2,3\n`)).toEqual([[1_000_000n, { x: 2, y: 3 }]]);
  });
});

describe('a last line with no line end', () => {
  const fixed = `time_ms,x,y\n${lines(5, (i) => `${i},0.125,9.810`)}`;

  it.each([
    '5',
    '5,0.1',
    '5,0.125,',
    '5,0.125,-',
    '5,0.125,9',
    '5,0.125,9.81',
    '5,0.125,"9',
    '5,0'.padEnd(512, '\0'),
  ])('%j is half written', async (last) => {
    const { rows, warnings } = await readWarned(fixed + last);
    expect([rows.length, warnings]).toEqual([5, [expect.stringMatching(/:7: .*half written/)]]);
  });

  it.each([
    [`${fixed}5,0.125,-0.100`, 6, []],
    ['time_ms,x,y,note\n1,2,3,long\n2,2,3,a', 2, []],
    ['time_ms,x,y\n1,2,3.25\n2,2,3.5', 2, [expect.stringMatching(/:3: .*may be cut short/)]],
  ])('%j is read', async (text, count, expected) => {
    const { rows, warnings } = await readWarned(text);
    expect([rows.length, warnings]).toEqual([count, expected]);
  });

  it('that is damaged elsewhere is refused', async () => {
    await expect(read(`${fixed}5,oops,9.810`)).rejects.toThrow('CSV_CELL_INVALID');
  });
});

describe('a serial port', () => {
  const boot =
    'ets Jun  8 2016 00:22:57\nrst:0x1 (POWERON_RESET),boot:0x13\nload:0x3fff0018,len:4\n';
  const rows = (from) => lines(3, (i) => `${from + i},0.5,2`);
  const noisy = `.5,2\n${boot}millis,x,y\nReady\n${rows(0)}"I2C timeout\n3,0.5\n3,ovf,2\n${rows(3)}`;

  it('is refused with the option that skips its stray lines, which are then counted', async () => {
    await expect(read(noisy.slice(5))).rejects.toThrow(/:9: .*the option skipStrayLines/);
    const { rows, warnings } = await readWarned(noisy, { skipStrayLines: true });
    expect(msOf(rows)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(warnings).toEqual([expect.stringMatching(/skipped: 3; the first was .*:10: a quote/)]);
  });

  it('may print its header late, and again', async () => {
    const text = `${rows(0)}millis,y,x\n${rows(3)}millis,y,x\n${rows(6)}`;
    const got = await read(text);
    expect([got.length, got[0][1]]).toEqual([9, { x: 2, y: 0.5 }]);
  });

  it('is refused if no line at all can be read', async () => {
    const reading = read('time_ms,x,y\n1,a,2\n2,b,2\n', { skipStrayLines: true });
    await expect(reading).rejects.toThrow(/CSV_CELL_INVALID: .*:2: /);
  });

  it("may have the times of Arduino's monitor", async () => {
    const text = ['Ready', 'x,y', '1,2', '3,4'].map((line, i) => `09:30:00.0${i}0 -> ${line}\n`);
    const got = await read(text.join(''));
    expect([msOf(got), got[1][1]]).toEqual([[0, 10], { x: 3, y: 4 }]);
  });
});

it.each(['time_s,x,y\n', 'a,b\n', 'Rate,100\ntime,x,y\ns,m,m\n'])(
  '%j says that it has no rows',
  async (text) => {
    const { rows, warnings } = await readWarned(text);
    expect([rows, warnings]).toEqual([[], [expect.stringContaining('has no rows of data')]]);
  },
);
