import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execute, filtersFor, installArgs, pnpm } from './programs.js';
import { readManifest, root, withDependencies } from './workspace.js';

/** @typedef {import('./workspace.js').Member} Member */

const modules = join(root, 'node_modules');
const compiler = fileURLToPath(new URL('../node_modules/typescript/bin/tsc', import.meta.url));

/**
 * Installs what these packages and the compiler need, unless that was done for this lockfile.
 * @param {Member[]} members
 */
async function installOnly(members) {
  const filters = filtersFor([...members, { name: '@hsdk/packaging' }]);
  const lockfile = readFileSync(join(root, 'pnpm-lock.yaml'));
  const hash = createHash('sha256').update(lockfile).update(filters.join()).digest('hex');
  const receipt = join(modules, `.hsdk-${members.length}-packages`);
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === hash) return;
  // Where the development tools are installed, --prod would take them away.
  const isForDevelopment = existsSync(join(modules, 'vitest'));
  if (process.stderr.isTTY) console.error('Installing what hsdk needs…');
  await pnpm([...installArgs, ...filters, ...(isForDevelopment ? [] : ['--prod'])]);
  writeFileSync(receipt, hash);
}

/** @param {Member} member */
function isStale({ folder }) {
  /** @param {string[]} path */
  const modifiedAt = (...path) =>
    statSync(join(folder, ...path), { throwIfNoEntry: false })?.mtimeMs ?? -1;
  return readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.d)\.ts$/.test(file))
    .some((file) => modifiedAt('src', file) > modifiedAt('dist', file.replace(/ts$/, 'js')));
}

/**
 * Compiles the packages whose sources have changed. With no types to check, they need neither each
 * other nor the add-ons that they only import types from.
 * @param {Member[]} members
 */
async function emitOnly(members) {
  // Without another package's types, the compiler cannot inline its const enums, and imports them.
  const options = ['--noCheck', '--preserveConstEnums', '--types', 'null'];
  const noTypes = ['--declaration', 'false', '--declarationMap', 'false'];
  const command = [process.execPath, compiler, ...options, ...noTypes];
  await Promise.all(members.filter(isStale).map(({ folder }) => execute(folder, command)));
}

/** @param {Member[]} members */
async function buildOrExit(members) {
  try {
    await installOnly(members);
    await emitOnly(members);
  } catch (error) {
    console.error(`error: hsdk could not be set up\n${/** @type {Error} */ (error).message}`);
    process.exit(1);
  }
}

const cliFolder = join(root, 'packages/cli');
const cli = { ...readManifest(cliFolder), folder: cliFolder };

/**
 * Builds enough for `hsdk demo`, which loads few of the command's dependencies.
 * @param {string[]} addOns
 */
export function buildDemo(addOns) {
  return buildOrExit([...withDependencies(['@hsdk/camera-imu', ...addOns]), cli]);
}

/** Builds enough for every other command of `hsdk`. */
export function buildCommand() {
  return buildOrExit(withDependencies([cli.name, ...Object.keys(cli.peerDependenciesMeta)]));
}
