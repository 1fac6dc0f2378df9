import { expect, test } from 'vitest';
import { linesPrintedBy } from '../../../tools/checks/program.ts';

test('places the wall with fresh odometry, reuses stale, and skips without', async () => {
  expect(await linesPrintedBy(new URL('../dist/main.js', import.meta.url))).toEqual([
    '0 ms: wall at 10.00 m (odometry selected, 0 ms old)',
    '100 ms: wall at 10.00 m (odometry selected, 0 ms old)',
    '200 ms: wall at 10.00 m (odometry selected, 0 ms old)',
    '300 ms: wall at 9.90 m (odometry reused, 50 ms old)',
    '500 ms: wall at 10.00 m (odometry selected, 0 ms old)',
    'completed: 5 ranges placed, 1 skipped for lack of odometry',
  ]);
});
