import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test('right uses type-check, and each marked mistake does not', () => {
  const tsc = join(import.meta.dirname, '../../../node_modules/.bin/tsc');
  const { status, stdout } = spawnSync(tsc, ['-p', join(import.meta.dirname, 'types')]);
  expect(status, String(stdout)).toBe(0);
});
