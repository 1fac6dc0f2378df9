import { expect, test } from 'vitest';
import { linesPrintedBy } from '../../../tools/checks/program.ts';

test('only a drain writes every sample', async () => {
  expect(await linesPrintedBy(new URL('../dist/main.js', import.meta.url))).toEqual([
    ...['open left', 'close left', 'open right', 'wrote 1', 'close right'],
    'stopped at once, 2 unread',
    ...[
      'open left',
      'close left',
      'open right',
      'wrote 1',
      'wrote 1',
      'wrote 2',
      'wrote 2',
      'close right',
    ],
    'stopped after a drain, 0 unread',
  ]);
});
