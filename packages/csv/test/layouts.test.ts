import { gzipSync } from 'node:zlib';
import { t } from '@hsdk/graph';
import { describe, expect, it } from 'vitest';
import { folder, freshPath, read, rowsAt } from './files.ts';

const clean = 'time_s,x,y\n1.5,0.0525,-2\n2.25,3,4.5\n';
const samples = [
  [1_500_000_000n, { x: 0.0525, y: -2 }],
  [2_250_000_000n, { x: 3, y: 4.5 }],
];
const body = clean.slice(clean.indexOf('\n') + 1);

describe('a file as people save it gives the samples of a clean one', () => {
  it.each(
    Object.entries({
      clean,
      semicolons: clean.replaceAll(',', ';'),
      'decimal commas': clean.replaceAll(',', ';').replaceAll('.', ','),
      'quoted decimal commas': 'time_s,x,y\n"1,5","0,0525",-2\n"2,25",3,"4,5"\n',
      tabs: clean.replaceAll(',', '\t'),
      'tabs, with spaces in the header': `Time (s)\tX (m s^-2)\tY\n${body.replaceAll(',', '\t')}`,
      'tabs, with an empty column': 'time_s\tnote\tx\ty\n1.5\t\t0.0525\t-2\n2.25\t\t3\t4.5\n',
      'aligned with spaces': '# time [s]  x  y\n  1.5  0.0525 -2\n 2.25 \t3     4.5 \n',
      'spaces and decimal commas': clean.replaceAll(',', ' ').replaceAll('.', ','),
      'spaces after separators': clean.replaceAll(',', ', '),
      'spaces before quoted cells':
        'time_s, note, x, y\n1.5, "a, b", "0.0525", -2\n2.25, "", 3, 4.5\n',
      CRLF: clean.replaceAll('\n', '\r\n'),
      CR: clean.replaceAll('\n', '\r'),
      BOM: `\uFEFF${clean}`,
      'no last newline': clean.trimEnd(),
      'a trailing separator': clean.replaceAll('\n', ',\n'),
      comments: `# a "log\n${clean.replace('\n2', '\n# 1,2,3\n2')}# end`,
      'a header in a comment, under a title': `Run three,,\n#${clean}`,
      'a header in a comment, with another delimiter': `# time_s, x, y\n${body.replaceAll(',', '\t')}`,
      'a quoted header that begins with #': `"#time_s","x","y"\n${body}`,
      'a title and details': `Bench test\nRate,100\nExported,2024-01-01 10:00\n\n${clean}`,
      'a row of units': `time,x,y\ns,m,m\n${body}`,
      'a row of groups': `,Position,\ntime_s,x,y\n${body}`,
      'empty rows': clean.replace('\n2', '\n\n  \n,,\n2'),
      'quoted names with units': `"TIME (S)","X [m]","y\n(m)"\n${body}`,
      exponents: 'time_s,x,y\n15E-1,5.25E-2,−2\n2.25,+3.,.45e1\n',
      'other columns, in another order':
        'y,note,x,Time (s)\n-2,"a,\n""b""",0.0525,1.5\n4.5,,3,2.25\n',
    }),
  )('%s', async (_, text) => {
    expect(await read(text)).toEqual(samples);
  });

  it('with no header, by position', async () => {
    expect(await read(body, { time: { unit: 's' }, columns: { x: 2, y: 3 } })).toEqual(samples);
  });

  it('with a title that looks like data, given firstDataLine', async () => {
    await expect(read(`7,8\n${clean}`)).rejects.toThrow('CSV_');
    expect(await read(`7,8\n${clean}`, { firstDataLine: 3 })).toEqual(samples);
  });
});

describe('columns', () => {
  const Nested = t.struct('Nested', { a: t.struct('A', { x: t.f64 }), q: t.array(t.u8, 2) });

  it('are named after the fields, also over two rows', async () => {
    const expected = [[1n, { a: { x: 2 }, q: [3, 4] }]];
    expect(await read('t_ns,q_1,Q0,a.x\n1,4,3,2\n', {}, Nested)).toEqual(expected);
    expect(
      await read(
        ',A,Q,\nt_ns,x,first,second\n1,2,3,4\n',
        { columns: { q: ['q first', 'Q second'] } },
        Nested,
      ),
    ).toEqual(expected);
  });

  it('are converted from the unit in the header, and another unit is refused', async () => {
    const columns = { name: /^acc/, position: 3, units: { 'm/s^2': 1, g: 10 } };
    const readIn = (unit) => read(`t_ns,accel ${unit}\n1,2\n`, { columns }, t.f64);
    expect(await readIn('(g)')).toEqual([[1n, 20]]);
    expect(await readIn('[m s^-2]')).toEqual([[1n, 2]]);
    expect(await readIn('(m/s²)')).toEqual([[1n, 2]]);
    await expect(readIn('(ft/s^2)')).rejects.toThrow('is in none of the units m/s^2, g');
  });

  it.each([
    ['t_ns,x,z\n1,2,3\n', {}, 'no column is known to be y, and the header has "t_ns", "x", "z"'],
    ['t_ns,X,x (m),y\n1,2,3,4\n', {}, 'columns 2 ("X") and 3 ("x (m)") could each be x'],
    ['t_ns,x\n1,2\n', { y: 3 }, 'y should be in column 3, but the file has only 2'],
    ['t_ns,x,b\n1,2,3\n', { y: { name: 'y', position: 3 } }, 'no column is known to be y'],
  ])('that cannot be told are refused: %j', async (text, columns, message) => {
    const failure = expect(read(text, { columns })).rejects;
    await failure.toThrow(message);
    await failure.toMatchObject({ token: 'CSV_COLUMN_UNRESOLVED' });
  });
});

describe('a damaged file is refused with its line', () => {
  it.each([
    [`${clean}3,4\n`, /CSV_ROW_MALFORMED: .*csv:4: expected 3 cells, but found 2/],
    ['time_s,x,y\n1,5,2,5,3\n', /CSV_ROW_MALFORMED: .*csv:2: .*decimal comma/],
    [`${clean}3,"4,5\n6,7,8\n`, /CSV_ROW_MALFORMED: .*csv:4: a quote is left open/],
    [`${clean}${'1'.repeat(3 << 20)}`, /CSV_ROW_MALFORMED: .*csv:4: the row is over 1 MiB/],
    [`${clean}#VALUE!,1,2\n`, /CSV_STAMP_INVALID: .*csv:4: /],
    [`time_s,x,y\nsoon,1,2\n${body}`, /CSV_STAMP_INVALID: .*csv:2: /],
    ['time_s,x,y,note\r\n1,2,3,"a\r\nb"\r\n\r\n2,x,3,\r\n', /CSV_CELL_INVALID: .*csv:5: column 2/],
    [`${'a,'.repeat(70_000)}\n${body}`, /CSV_ROW_MALFORMED: .*csv:1: the row has over 65536 cells/],
    [`${clean}3.${'0'.repeat(3000)}1,4,5\n`, /CSV_STAMP_INVALID: .*csv:4: /],
    ['', /CSV_FILE_EMPTY/],
    [gzipSync(clean), /CSV_FILE_UNREADABLE: .*compressed/],
  ])('%#', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  it('a damaged first stamp is not taken for a header', async () => {
    const reading = read('15205x1124150444163\n1520531124200446163\n', { columns: 1 }, t.string);
    await expect(reading).rejects.toThrow(/csv:1: .* is no stamp/);
  });

  it.each([',1520531124.png', '#DIV/0!,a.png', '１５２０,a.png'])(
    'a first row of %s is not taken for a second header',
    async (row) => {
      const reading = read(`time_ns,value\n${row}\n2,b.png\n`, {}, t.string);
      await expect(reading).rejects.toThrow(/csv:2: .* is no stamp/);
    },
  );

  it('a missing file, or a folder', async () => {
    await expect(rowsAt(freshPath())).rejects.toThrow(/CSV_FILE_UNREADABLE: .*csv: no such file/);
    await expect(rowsAt(folder)).rejects.toThrow(/CSV_FILE_UNREADABLE: .*directory/);
  });

  it('a row that the check refuses', async () => {
    const check = (value, stepNs) => (stepNs > 0 ? `${value.x} after ${stepNs}` : undefined);
    await expect(read(clean, { check })).rejects.toThrow(
      /CSV_ROW_REFUSED: .*:3: 3 after 750000000/,
    );
  });
});

it.each([
  [{ columns: { x: 0 } }, 'counted from 1'],
  [{ columns: { X: 2 } }, 'did you mean x?'],
  [{ time: { unit: 'sec' } }, 'time.unit'],
  [{ time: { zone: 'Mars' } }, 'time.zone'],
  [{ delimiter: '-' }, 'delimiter'],
  [{ missing: 'zero' }, 'missing'],
])('refuses the options %j', async (options, message) => {
  const failure = expect(read(clean, options)).rejects;
  await failure.toThrow(message);
  await failure.toMatchObject({ token: 'CSV_OPTION_INVALID' });
});

it('loses no row or line number where one read of the file ends', async () => {
  const row = (i) => `${i},${i},-${i}.5,${i % 50 ? 'n'.repeat(i % 997) : '"é\r\né"'}\r\n`;
  const text = `t_ns,x,y,note\r\n${Array.from({ length: 8000 }, (_, i) => row(i)).join('')}`;
  const expected = Array.from({ length: 8000 }, (_, i) => [BigInt(i), { x: i, y: -i - 0.5 }]);
  expect(await read(text)).toEqual(expected);
  await expect(read(`${text}1,,2,\r\n`)).rejects.toThrow(':8162: ');
});
