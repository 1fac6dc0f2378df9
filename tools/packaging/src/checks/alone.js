import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execute } from '../programs.js';
import { installPackages } from '../tarballs.js';

/** @typedef {import('../tarballs.js').Tarballs} Tarballs */

/**
 * @param {string} folder
 * @param {string} source
 */
function evaluate(folder, source) {
  return execute(folder, [process.execPath, '--input-type=module', '--eval', source]);
}

/**
 * Installs one package into an empty folder, and imports each of its entry points.
 * @param {string} folder
 * @param {import('../workspace.js').Member} member
 * @param {Tarballs} tarballs
 */
export async function checkAlone(folder, { name, exports = {} }, tarballs) {
  await installPackages(folder, [name], tarballs);
  const entries = Object.keys(exports).filter((path) => !/\*|\.\w+$/.test(path));
  assert.notEqual(entries.length, 0, 'it has no entry point');
  const imports = entries.map((path) => `import '${name}${path.slice(1)}';`);
  await evaluate(folder, imports.join('\n'));
}

const compiling = `
import { compile } from '@hsdk/compile';
import { Contract, Graph, hz, Input, Operator, Output, onClock, RealtimeClock, t } from '@hsdk/graph';
class Source extends Operator {
  out = new Output(t.f64);
  contract() { return new Contract().trigger(onClock({ rate: hz(10) })); }
  compute() {}
}
class Sink extends Operator {
  in = new Input(t.f64);
  compute() {}
}
const graph = new Graph('alone', { defaultClock: new RealtimeClock() });
graph.addFlow(graph.op(Source, 'source').out, graph.op(Sink, 'sink').in);
console.log(compile(graph).requireNoErrors().graph().operators.map((it) => it.path).join());
`;

/**
 * @param {string} folder
 * @param {Tarballs} tarballs
 */
export async function checkCompileOnly(folder, tarballs) {
  await installPackages(folder, ['@hsdk/graph', '@hsdk/compile'], tarballs);
  assert(!existsSync(join(folder, 'node_modules/@hsdk/runtime')), 'the runtime was installed');
  assert.equal(await evaluate(folder, compiling), 'source,sink\n');
}

/**
 * The runtime brings the rest of the core with it.
 * @param {string} folder
 * @param {Tarballs} tarballs
 */
export async function checkNoNativeCode(folder, tarballs) {
  await installPackages(folder, ['@hsdk/runtime'], tarballs);
  const files = readdirSync(join(folder, 'node_modules'), { recursive: true, encoding: 'utf8' });
  const native = files.filter((file) => /\.(node|so|dylib|dll|exe|gyp)$/.test(file));
  assert.deepEqual(native, []);
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  const bound = Object.entries(packages).filter(([, it]) => it.hasInstallScript || it.os || it.cpu);
  assert.deepEqual(bound, []);
}
