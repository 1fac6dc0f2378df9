import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execute } from '../programs.js';
import { installPackages } from '../tarballs.js';
import { uses } from './uses.js';

/**
 * @param {string} folder
 * @param {string} source
 */
function evaluate(folder, source) {
  writeFileSync(join(folder, 'use.mjs'), source);
  return execute(folder, [process.execPath, 'use.mjs']);
}

/** @param {string} folder */
function checkNoRuntime(folder) {
  assert(!existsSync(join(folder, 'node_modules/@hsdk/runtime')), 'the runtime was installed');
}

/** @param {string} folder */
function checkNoNativeCode(folder) {
  const files = readdirSync(join(folder, 'node_modules'), { recursive: true, encoding: 'utf8' });
  const native = files.filter((file) => /\.(node|so|dylib|dll|exe|gyp)$/.test(file));
  assert.deepEqual(native, []);
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  const bound = Object.entries(packages).filter(([, it]) => it.hasInstallScript || it.os || it.cpu);
  assert.deepEqual(bound, []);
}

/**
 * What must also hold of a package's install. The runtime brings the rest of the core with it.
 * @type {Record<string, (folder: string) => void>}
 */
const conditions = { '@hsdk/compile': checkNoRuntime, '@hsdk/runtime': checkNoNativeCode };

/**
 * Installs one package into an empty folder, imports each of its entry points, and uses it.
 * @param {string} folder
 * @param {import('../workspace.js').Member} member
 * @param {import('../tarballs.js').Tarballs} tarballs
 */
export async function checkAlone(folder, { name, exports = {} }, tarballs) {
  assert(name in uses, 'add a use of it to tools/packaging/src/checks/uses.js');
  await installPackages(folder, [name], tarballs);
  conditions[name]?.(folder);
  const [body, result] = uses[name];
  // Each in a process of its own, since a cycle of imports can break from one entry and not another.
  for (const path of Object.keys(exports).filter((it) => it !== '.')) {
    await evaluate(folder, `import '${name}${path.slice(1)}';`);
  }
  const program = [
    `import * as it from '${name}';`,
    `console.log(String(await (async () => {${body}})()));`,
  ];
  assert.equal(await evaluate(folder, program.join('\n')), `${result}\n`);
}
