import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from 'vitest';
import { HSDK, lastReport, programs, STANDS_STILL } from './program.ts';

const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const main = at('../dist/main.js');
const rover = at('../src/rover.ts');

test.concurrent('it reaches its goal, and the run replays exactly and afresh', async (context) => {
  const { expect } = context;
  const start = programs(context);
  const live = await start(HSDK, 'run', rover, '--record', 'drive.mcap').ended;
  expect(live.code, live.output).toBe(0);
  expect(lastReport(live.output)).toContain('arrived');

  const exact = await start(HSDK, 'replay', 'drive.mcap', rover, '--sinks').ended;
  expect(exact).toMatchObject({ code: 0, output: expect.stringContaining('identical') });
  expect(lastReport(exact.output)).toBe(lastReport(live.output));

  const fresh = await start(HSDK, 'replay', 'drive.mcap', rover, '--sinks', '--fresh').ended;
  expect(fresh).toMatchObject({ code: 0, output: expect.stringContaining('driving') });
});

test.concurrent('Ctrl-C leaves it at rest, with its path drawn', async (context) => {
  const { expect } = context;
  const { child, cwd, ended, prints } = programs(context)(main, 'path.svg');
  await prints(/driving/);
  child.kill('SIGINT');
  const { code, output } = await ended;
  expect(code).toBe(130);
  expect(lastReport(output)).toContain('standing');
  expect(readFileSync(join(cwd, 'path.svg'), 'utf8')).toMatch(/<polyline.*<\/svg>/s);
});

test.concurrent('Enter stops it, and a replay presses the button again', async (context) => {
  const { expect } = context;
  const start = programs(context);
  const { child, ended, prints } = start(HSDK, 'run', rover, '-q', '--record', 'drive.mcap');
  await prints(/driving/);
  child.stdin.write('\n');
  await prints(STANDS_STILL);
  child.kill('SIGINT');
  const live = await ended;
  expect(lastReport(live.output)).toContain('standing');

  const exact = await start(HSDK, 'replay', 'drive.mcap', rover, '--sinks').ended;
  expect(exact).toMatchObject({ code: 0, output: expect.stringContaining('identical') });
  expect(lastReport(exact.output)).toBe(lastReport(live.output));
});

test.concurrent("it stops when the planner's thread hangs, and Ctrl-C names it", async (context) => {
  const { expect } = context;
  const { child, ended, prints } = programs(context)(HSDK, 'run', at('hung-planner.js'), '-q');
  await prints(/standing at (\((?!0\.[0-4]).*\))\n[\d.]+ s: standing at \1\n$/);
  child.kill('SIGINT');
  const { code, output } = await ended;
  expect(code).toBe(1);
  expect(output).toMatch(/RUNTIME_CALLBACK_HUNG.*planner/s);
  expect(lastReport(output)).toMatch(/standing at \([01]\./);
});
