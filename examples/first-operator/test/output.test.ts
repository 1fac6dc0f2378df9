import { expect, test } from 'vitest';
import { linesPrintedBy } from '../../../tools/checks/program.ts';

test('smooths a step, and keeps the capture times', async () => {
  expect(await linesPrintedBy(new URL('../dist/main.js', import.meta.url))).toEqual([
    '0 ms: 20',
    '100 ms: 20',
    '200 ms: 24',
    '300 ms: 26',
    '400 ms: 27',
  ]);
});
