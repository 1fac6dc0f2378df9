import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execute, filtersFor, installArgs, pnpm } from './programs.js';
import { root } from './workspace.js';

/** @typedef {Record<string, string>} Tarballs The path of each package's tarball, by name. */

/** Where `npm run tarballs` writes, and where an install from git has them. */
export const defaultFolder = join(root, 'dist/tarballs');

/**
 * Installs what these packages need, and builds them with their types.
 * @param {import('./workspace.js').Member[]} members
 */
export async function build(members) {
  const withTheirNeeds = filtersFor(members).map((filter) => `${filter}...`);
  await pnpm([...installArgs, '--ignore-scripts', ...withTheirNeeds]);
  await pnpm(['exec', 'turbo', 'run', 'build', '--no-update-notifier', ...filtersFor(members)]);
}

/**
 * Packs built packages, exactly as a release would.
 * @param {import('./workspace.js').Member[]} members
 * @param {string} folder
 * @returns {Promise<Tarballs>}
 */
export async function pack(members, folder) {
  await pnpm([...filtersFor(members), 'pack', `--pack-destination=${folder}`]);
  const entries = members.map(({ name, version }) => {
    return [name, join(folder, `${name.slice(1).replace('/', '-')}-${version}.tgz`)];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {string} folder
 * @param {string[]} [args]
 * @param {Record<string, string>} [variables]
 */
export function npmInstall(folder, args = [], variables = {}) {
  const command = ['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args];
  // Its install script would download CUDA libraries.
  return execute(folder, command, { ONNXRUNTIME_NODE_INSTALL: 'skip', ...variables });
}

/**
 * Writes a project that needs these packages, with the tarballs standing in for the registry's.
 * @param {string} folder
 * @param {string[]} names
 * @param {Tarballs} tarballs
 */
export function writeProject(folder, names, tarballs) {
  const overrides = Object.fromEntries(
    Object.entries(tarballs).map(([name, path]) => [name, `file:${path}`]),
  );
  const dependencies = Object.fromEntries(names.map((name) => [name, overrides[name] ?? '*']));
  const manifest = { private: true, type: 'module', dependencies, overrides, pnpm: { overrides } };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
}

/** @type {(folder: string, names: string[], tarballs: Tarballs) => Promise<string>} */
export function installPackages(folder, names, tarballs) {
  writeProject(folder, names, tarballs);
  return npmInstall(folder);
}
