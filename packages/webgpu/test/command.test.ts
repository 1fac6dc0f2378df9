import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { adapter, isSoftware } from './adapter.ts';

const command = join(import.meta.dirname, '../../cli/bin/hsdk.js');

/** A process that does not exit by itself is killed, and has no status. */
const hsdk = (args, env = {}) =>
  spawnSync(process.execPath, [command, ...args], {
    cwd: join(import.meta.dirname, '..'),
    env: { ...process.env, ...env },
    encoding: 'utf8',
    timeout: 25_000,
    killSignal: 'SIGKILL',
  });

describe.skipIf(adapter.missing)('hsdk run', () => {
  test('loads the device, says if it is software, records and exits', () => {
    const folder = mkdtempSync(join(tmpdir(), 'hsdk-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'run.mcap');
    const run = hsdk(['run', 'test/pipeline.js', '--record', file], { HSDK_LOG_LEVEL: 'warn' });
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining('2,4,6') });
    expect(run.stderr.includes('run in software')).toBe(isSoftware);

    const exact = hsdk(['replay', file, 'test/pipeline.js']);
    expect(exact).toMatchObject({ status: 1, stderr: expect.stringContaining('--fresh') });
    const fresh = hsdk(['replay', file, 'test/pipeline.js', '--fresh', '--sinks']);
    expect(fresh).toMatchObject({ status: 0, stdout: expect.stringContaining('2,4,6') });
  });

  test('fails with no GPU', () => {
    const run = hsdk(['run', 'test/pipeline.js'], {
      VK_DRIVER_FILES: '/dev/null',
      VK_ICD_FILENAMES: '/dev/null',
    });
    expect(run).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('GPU_ADAPTER_UNAVAILABLE'),
    });
    expect(run.stdout).not.toContain('2,4,6');
  });
});
