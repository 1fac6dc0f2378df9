import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { vi } from 'vitest';

export const HSDK = fileURLToPath(new URL('../../../packages/cli/bin/hsdk.js', import.meta.url));

/** Gives a function that starts Node programs in a folder of their own. They end with the test. */
export function programs({ onTestFinished }, env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'hsdk-rover-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));

  return (...args: string[]) => {
    const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
    onTestFinished(() => void child.kill('SIGKILL'));
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text));

    const ended = once(child, 'close').then(([code]) => ({ code, output }));
    const prints = (pattern: RegExp) =>
      vi.waitFor(
        () => {
          if (!pattern.test(output)) throw new Error(`no ${pattern} in:\n${output}`);
        },
        { timeout: 90_000 },
      );
    return { child, cwd, ended, prints };
  };
}

/** The referee's last line. */
export const lastReport = (output: string) => output.match(/^[\d.]+ s: .*$/gm)?.at(-1);

/** Two reports in a row of a rover that stands at one place. */
export const STANDS_STILL = /standing at (\(.*\))\n[\d.]+ s: standing at \1\n$/;
