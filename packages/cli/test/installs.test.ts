import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { copyPackage } from './copies.ts';
import { ending, folder, hsdk, write } from './hsdk.ts';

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

  test("a checkout's command finds every package of the checkout", async () => {
    const pipeline = write(
      'uses.ts',
      "import '@hsdk/testing'; export { default } from './count.ts';",
    );
    expect(await hsdk('check', pipeline)).toMatchObject({ code: 0 });
  });

  test('an add-on that is missing is asked for by name', async () => {
    const bin = join(copyPackage('cli', 'lean', '@hsdk/mcap'), 'bin/hsdk.js');
    const { code, stderr } = await node(bin, 'run', 'count.ts', '--record', 'run.mcap');
    expect(stderr).toMatch(/--record needs @hsdk\/mcap.*\n {2}fix: npm install @hsdk\/mcap\n$/);
    expect(code).toBe(1);
  });
});
