import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { ending, folder, hsdk, start, write } from './hsdk.ts';

const sockets = mkdtempSync('/tmp/hsdk-');
process.env.HSDK_IPC_DIR = sockets;
afterAll(() => rmSync(sockets, { recursive: true }));

/** Starts the pipeline, and waits for its operator. */
async function service(...flags) {
  const child = start('run', 'service.js', '--log-format', 'json', ...flags);
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = ending(child);
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  await vi.waitUntil(() => log.includes('lines'), { timeout: 60_000 });
  return { child, ended, url: /http:[^"]+/.exec(log)?.[0] };
}

test('a service has metrics, parameters that can be changed, and a log of JSON lines', async () => {
  const { ended, url } = await service('--metrics', '0');
  expect(await (await fetch(url)).text()).toContain('hsdk_activations_total{operator="pump"');
  const [set, refused, misspelt] = await Promise.all([
    hsdk('param', 'set', 'pump.gain=2.5', 'pump.label=12'),
    hsdk('param', 'set', 'pump.key=other'),
    hsdk('param', 'get', 'pump.gian'),
  ]);
  expect(set.stdout).toMatch(/pump.gain +2.5.*pump.label +"12"/s);
  expect([refused.code, refused.stderr]).toEqual([
    1,
    expect.stringContaining('not declared mutable'),
  ]);
  expect(misspelt.stderr).toContain("did you mean 'pump.gain'");
  const [one, all] = await Promise.all([
    hsdk('param', 'get', 'pump.gain'),
    hsdk('param', 'get', '--json'),
  ]);
  expect(one.stdout).toBe('2.5\n');
  expect(JSON.parse(all.stdout).map(({ value }) => value)).toEqual(['2.5', '"12"', null]);

  await hsdk('param', 'set', 'pump.gain=-1');
  const { code, stdout, stderr } = await ended;
  const lines = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([code, stdout]).toEqual([1, '']);
  expect(lines).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        level: 'info',
        msg: 'two\nlines',
        operator: 'pump',
        serial: '7',
        _level: 'full',
      }),
      expect.objectContaining({
        level: 'error',
        token: 'RUNTIME_OPERATOR_CALLBACK_FAILED',
        operator: 'pump',
      }),
      expect.objectContaining({
        level: 'info',
        msg: 'hsdk param set pump.gain to 2.5',
        operator: 'pump',
        parameter: 'gain',
      }),
      expect.objectContaining({ level: 'error', state: 'failed', lost: 0 }),
    ]),
  );
}, 120_000);

test('of several runs one must be chosen, and a killed one is forgotten', async () => {
  const [a, b] = await Promise.all([service(), service('--set', 'pump.gain=3')]);
  const [unsure, chosen] = await Promise.all([
    hsdk('param', 'get'),
    hsdk('param', 'get', 'pump.gain', '--run', String(b.child.pid)),
  ]);
  expect([unsure.code, unsure.stderr]).toEqual([
    2,
    expect.stringContaining(`plant (process ${a.child.pid})`),
  ]);
  expect(chosen.stdout).toBe('3\n');
  a.child.kill('SIGKILL');
  b.child.kill('SIGTERM');
  await once(a.child, 'close');
  expect((await b.ended).code).toBe(130);
  expect((await hsdk('param', 'get')).stderr).toContain('no pipeline with parameters is running');
  expect(readdirSync(sockets, { recursive: true })).toHaveLength(1);
}, 120_000);

test('--patience is refused without --metrics', async () => {
  const { code, stderr } = await hsdk('run', 'service.js', '--patience', '2s');
  expect([code, stderr]).toEqual([2, expect.stringContaining('--patience needs --metrics')]);
});

const hasSystemd = spawnSync('systemd-analyze', ['--version']).status === 0;

test("systemd accepts the manual's unit", ({ skip }) => {
  skip(!hasSystemd && process.env.CI !== 'true', 'systemd-analyze is not installed');
  const page = readFileSync(new URL('../../../docs/guide/deploying.md', import.meta.url), 'utf8');
  const unit = /```ini\n(.*?)```/s.exec(page)[1].replace('/usr/bin/node', process.execPath);
  const file = join(folder, write('rover.service', unit));
  const { status, stderr } = spawnSync('systemd-analyze', ['verify', file], { encoding: 'utf8' });
  expect([status, stderr.split('\n').filter((line) => line.includes('rover'))]).toEqual([0, []]);
});
