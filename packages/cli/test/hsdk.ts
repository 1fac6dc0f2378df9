import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const bin = fileURLToPath(new URL('../bin/hsdk.js', import.meta.url));

/** A user's folder, far from any package: it holds the test pipelines, and says it is CommonJS. */
export const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hsdk cli #')));
cpSync(new URL('./pipelines', import.meta.url), folder, { recursive: true });
write('package.json', '{ "type": "commonjs" }');
afterAll(() => rmSync(folder, { recursive: true, force: true }));

export function write(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return name;
}

export function start(...args: string[]): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [bin, ...args], { cwd: folder });
}

export async function ending(child: ChildProcessWithoutNullStreams) {
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      printed[name] += text;
    });
  }
  const [code] = await once(child, 'close');
  return { code, ...printed };
}

export function hsdk(...args: string[]) {
  return ending(start(...args));
}
