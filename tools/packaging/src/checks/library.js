import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { execute } from '../programs.js';
import { npmInstall, writeProject } from '../tarballs.js';
import { readManifest, root } from '../workspace.js';

const compiler = join(root, 'node_modules/typescript/bin/tsc');
const options = ['--strict', '--module', 'nodenext', '--target', 'es2022', '--skipLibCheck'];
const needs = ['graph', 'operators', 'csv', 'video', 'onnx', 'ros2'].map((it) => `@hsdk/${it}`);

/**
 * Emits the declarations of a library of operators.
 * @param {string} folder
 * @param {'npm' | 'pnpm'} manager
 * @param {import('../tarballs.js').Tarballs} tarballs
 */
export async function checkLibrary(folder, manager, tarballs) {
  cpSync(join(root, 'tools/packaging/library'), folder, { recursive: true });
  writeProject(folder, [...needs, 'zod'], tarballs);
  if (manager === 'npm') await npmInstall(folder);
  else await execute(folder, ['npx', '-y', readManifest(root).packageManager, 'install']);
  // One at a time, since TypeScript takes a type's name from any module in the program.
  for (const file of ['operators.ts', 'add-ons.ts']) {
    await execute(folder, [process.execPath, compiler, ...options, '--declaration', file]);
  }
}
