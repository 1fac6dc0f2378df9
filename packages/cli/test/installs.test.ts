import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { ending, folder, hsdk, write } from './hsdk.ts';

const packages = fileURLToPath(new URL('../..', import.meta.url));

/** Makes a second copy of a package, which shares the dependencies of the first but for `without`. */
function copyPackage(name: string, to: string, without?: string): string {
  const [from, copy] = [join(packages, name), join(folder, to)];
  for (const part of readdirSync(from).filter((it) => /^(bin|dist|package.json)$/.test(it))) {
    cpSync(join(from, part), join(copy, part), { recursive: true });
  }
  const modules = join(from, 'node_modules');
  const scoped = readdirSync(join(modules, '@hsdk')).map((it) => `@hsdk/${it}`);
  for (const dependency of [...readdirSync(modules), ...scoped]) {
    if (dependency === '@hsdk' || dependency === without) continue;
    const link = join(copy, 'node_modules', dependency);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(modules, dependency)), link);
  }
  return copy;
}

const node = (...args: string[]) => ending(spawn(process.execPath, args, { cwd: folder }));

describe.concurrent('what else is installed', () => {
  copyPackage('graph', 'node_modules/@hsdk/graph');

  test("a project's own copy of @hsdk/graph does not get in the command's way", async () => {
    const { code, stderr } = await hsdk('run', 'count.ts', '-q');
    expect([code, stderr]).toEqual([0, 'cleaned up\n']);
  });

  test('a program that mixes two copies is told so', async () => {
    const program = write(
      'mixed.mjs',
      `import { Graph } from '@hsdk/graph';
       import { compile } from '${import.meta.resolve('@hsdk/compile')}';
       try { compile(new Graph('mixed')); } catch (error) { console.log(error.message); }`,
    );
    const { stdout, stderr } = await node(program);
    expect(stderr).toMatch(/GRAPH_PACKAGE_DUPLICATED: .*node_modules\/@hsdk\/graph and .*graph/);
    expect(stdout).toMatch(/needs a Graph.*2 copies of @hsdk\/graph.*npm dedupe/);
  });

  test('an add-on that is missing is asked for by name', async () => {
    const bin = join(copyPackage('cli', 'lean', '@hsdk/mcap'), 'bin/hsdk.js');
    const { code, stderr } = await node(bin, 'run', 'count.ts', '--record', 'run.mcap');
    expect(stderr).toMatch(/--record needs @hsdk\/mcap.*\n {2}fix: npm install @hsdk\/mcap\n$/);
    expect(code).toBe(1);
  });
});
