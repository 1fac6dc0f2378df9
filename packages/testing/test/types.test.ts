import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test('a right trial type-checks, and each marked mistake does not', () => {
  const tsc = join(import.meta.dirname, '../../../node_modules/.bin/tsc');
  const flags = ['-p', join(import.meta.dirname, 'types'), '--listFiles'];
  const { status, stdout } = spawnSync(tsc, flags, { encoding: 'utf8' });
  expect(status, stdout).toBe(0);
  expect(stdout).toContain('types/harness.ts');
});
