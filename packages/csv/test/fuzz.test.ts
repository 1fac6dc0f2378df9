import { expect, it } from 'vitest';
import { fuzz, mutateBytes, mutateText } from '../../../tools/checks/fuzz/fuzz.ts';

const module = new URL('readers.js', import.meta.url);

const files = [
  'time_ns,x,y\n1520531124153717567,-0.099134701513277898,7\n1520531124158717567,1.5e-3,-8\n',
  '\uFEFFRun 3\r\nRate;100\r\n\r\nTime (s);X [m];y;note\r\n1,5;0,25;1;"a;\r\n""b"""\r\n2,5;;2;c\r\n',
  '# time [s]  x  y\n  1.5  0.0525 -2\n 2.25 \t3     4 \n3 "5" 6\n# end',
  'note\ttime\tx\ty\na\t2018-03-08T17:45:24.1Z\tnan\t1\n\t2018-03-08T17:45:25.25Z\t2\t3\t\n',
  ',Position,\n"t_ms","x","y"\n"1","2.5","3"\n"2", "3.5" ,"4",\n',
];

it('any file is refused, or gives the same rows whether or not stray lines are skipped', async () => {
  const mutate = (text, random) =>
    random.below(4) === 0 ? mutateBytes(Buffer.from(text), random) : mutateText(text, random);
  const counts = await fuzz({ module, reader: 'file', valid: files, mutate, cases: 120 });
  expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(20);
});

it('any stamp is exact, or refused', async () => {
  const valid = [
    ...['1520531124.153717567', '-0.25', '1.520531124153717567e+09', '12', '0.29999999999999999'],
    ...['2018-03-08T17:45:24.153717567Z', '2018/03/08 17:45:24.15 +02:30', '1969-12-31 23:59:59'],
  ].map((text) => [text, text]);
  const digit = (text, random) => {
    const at = random.below(text.length);
    return text.slice(0, at) + random.below(10) + text.slice(at + random.below(2));
  };
  const mutate = ([first], random) => [first, random.pick([mutateText, digit])(first, random)];
  const counts = await fuzz({ module, reader: 'stamp', valid, mutate, cases: 200 });
  expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(20);
});
