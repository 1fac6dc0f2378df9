import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const start = (...args) => promisify(execFile)(process.execPath, [main, ...args]);

it('runs live, and prints the latency from frame to command', async () => {
  const { stdout } = await start('--live', '0.5');
  expect(stdout).toMatch(/frame to pose: p50 \d.*\n.*frame to command.*p50 \d.*p99\.9 \d/);
});

it.each([
  [['--live', 'soon'], /number of seconds/],
  [['--live', '--out', 'poses.csv'], /cannot be used with/],
])('refuses %j', async (args, message) => {
  await expect(start(...args)).rejects.toThrow(message);
});
