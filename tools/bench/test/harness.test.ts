import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { measureRow } from '../dist/harness/measure.js';
import { bytesEach } from '../dist/harness/meters.js';
import { formatRow } from '../dist/harness/report.js';

const fixed = new URL('./rows/fixed.mjs', import.meta.url).href;
const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const bench = (...args) => promisify(execFile)(process.execPath, [main, ...args]);

test('gives the median after a warm-up, from a process each, and judges the targets', async () => {
  const row = await measureRow(fixed, { mode: 'quick' });
  expect(row.contenders.hsdk).toMatchObject({ median: 20, min: 10, max: 30 });
  expect(row.contenders.hsdk.metrics.pid).not.toBe(row.contenders.peer.metrics.pid);
  const text = formatRow('fixed', row);
  expect(text).toMatch(/peer \/ hsdk +2.5 target at least 2: met/);
  expect(text).toMatch(/peer \/ hsdk +2.5 target at least 3: MISSED/);
  expect(text).toMatch(/absent +skipped: not installed/);
  expect(text).toMatch(/hsdk \/ absent +not measured/);
});

test('the contenders take turns, and the median and range are of their processes', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-bench-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const url = new URL('./rows/turns.mjs', import.meta.url);
  url.searchParams.set('log', join(folder, 'log'));
  const row = await measureRow(url.href, { mode: 'full', repeats: 3 });
  expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('ababab');
  expect(row.contenders.a).toMatchObject({ median: 302, min: 102, max: 502 });
  expect(formatRow('turns', row)).toContain('median of 3 processes');
});

test.each([
  [2, "peer computed 'wrong', but the expected result is 'right'"],
  [3, 'peer failed: its process ended with exit code 7'],
  [4, "hsdk computed 'right', but the expected result is 'other'"],
])('a wrong result or a crash fails the row (%i)', async (size, message) => {
  await expect(measureRow(fixed, { mode: 'quick', size })).rejects.toThrow(message);
});

test('the allocation meter counts garbage that has already been collected', async () => {
  const holder = { last: {} };
  const { figure, metrics } = await bytesEach(3e6, () => {
    for (let index = 0; index < 3e6; index++) holder.last = { index };
  });
  expect(metrics.collections).toBeGreaterThan(0);
  expect(figure).toBeGreaterThan(15);
});

test('the command runs real rows at a tiny size, and their contenders agree', async () => {
  const { stdout } = await bench('core/', '--size=500', '--repeats=1', '--processes=1', '--json');
  const { machine, rows } = JSON.parse(stdout);
  expect(machine).toContain(process.version);
  expect(Object.keys(rows['core/chain'].contenders)).toEqual([
    'hsdk',
    'RxJS 7',
    'RxJS 7 from range()',
    'most, maps fused',
    'Node streams',
  ]);
  expect(rows['core/join'].verdicts[0].value).toBeGreaterThan(0);
});

test('a filter that matches nothing lists the rows', async () => {
  await expect(bench('nothing-like-it')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('core/chain'),
  });
});
