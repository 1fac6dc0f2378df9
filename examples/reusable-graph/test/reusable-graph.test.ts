import { expect, test } from 'vitest';
import { linesPrintedBy } from '../../../tools/checks/program.ts';

test('each copy has its own parameters', async () => {
  expect(await linesPrintedBy(new URL('../dist/main.js', import.meta.url))).toEqual([
    'sensor coarse/scale coarse/clip fine/scale fine/clip print-coarse print-fine',
    'coarse: 1',
    'fine: 10',
    'coarse: 2',
    'fine: 20',
    'coarse: 3',
    'fine: 25',
  ]);
});
