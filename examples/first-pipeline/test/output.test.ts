import { expect, test } from 'vitest';
import { linesPrintedBy } from '../../../tools/checks/program.ts';

test('turns the echoes that were heard into ranges', async () => {
  expect(await linesPrintedBy(new URL('../dist/main.js', import.meta.url))).toEqual([
    '0 ms: 2.00 m',
    '20 ms: 1.50 m',
    '60 ms: 0.50 m',
  ]);
});
