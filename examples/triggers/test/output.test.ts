import { expect, test } from 'vitest';
import { linesPrintedBy } from '../../../tools/checks/program.ts';

const outputs = {
  'on-any-input': [
    '0 ms: pedal asks for 5 m/s',
    '10 ms: cruise asks for 8 m/s',
    '30 ms: pedal asks for 0 m/s',
  ],
  'on-each': [
    '0 ms: frame 1, 0 mm further on',
    '33 ms: frame 2, 15 mm further on',
    '66 ms: frame 3, 7 mm further on',
  ],
  'on-window': ['10 ms: 420 lux after waiting 2 ms', '50 ms: WindowTimeout after waiting 15 ms'],
  'on-aligned': ['1 ms: left 1, right 1', '66 ms: left 3, right 3'],
  'on-clock': [
    '0 ms: steering by 90°',
    '20 ms: steering by 92°',
    '40 ms: steering by 92°',
    '60 ms: steering by 95°',
  ],
  'on-predicate': ['10 ms: too hot: 85 °C', '40 ms: too hot: 82 °C'],
  'on-timer': ['0 ms: attempt 1', '100 ms: attempt 2', '300 ms: attempt 3', '700 ms: attempt 4'],
  'on-notified': ['pressed up', 'pressed enter'],
  'on-ready': ['0 ms: read row 1', '0 ms: read row 2', '10 ms: read row 3', '20 ms: read row 4'],
};

test.each(Object.entries(outputs))('%s', async (name, lines) => {
  expect(await linesPrintedBy(new URL(`../dist/${name}.js`, import.meta.url))).toEqual(lines);
});
