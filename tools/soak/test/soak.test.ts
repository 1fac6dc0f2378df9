import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { drifts } from '../src/drift.ts';

test('a short soak loses nothing', () => {
  const main = join(import.meta.dirname, '../dist/main.js');
  const { stdout } = spawnSync(process.execPath, [main, '0.04'], { encoding: 'utf8' });
  expect(stdout).toMatch(/^completed: ([1-9]\d*) frames sent, \1 received, \1 recorded$/m);
  expect(stdout).toMatch(/^[1-9]\d* frames crossed in shared memory$/m);
  expect(stdout).toMatch(/^the flight recorder saved [1-9]\d* files, and lost 0 samples$/m);
});

test('growth after the warm-up is a drift, and growth during it is not', () => {
  const verdicts = (memory) =>
    drifts(memory.map((memoryMiB) => ({ memoryMiB, latencyUs: 1 }))).map(({ met }) => met);
  expect(verdicts([50, 100, 102, 104])).toEqual([true, true]);
  expect(verdicts([100, 100, 103, 106])).toEqual([false, true]);
});
