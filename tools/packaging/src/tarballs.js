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
 * Installs a project with npm, with the tarballs standing in for the registry's hsdk packages.
 * @param {string} folder
 * @param {{ dependencies?: object, devDependencies?: object }} manifest
 * @param {Tarballs} tarballs
 */
export async function installProject(folder, manifest, tarballs) {
  const overrides = Object.fromEntries(
    Object.entries(tarballs).map(([name, path]) => [name, `file:${path}`]),
  );
  const pin = (section = {}) =>
    Object.fromEntries(Object.entries(section).map(([name, it]) => [name, overrides[name] ?? it]));
  const [dependencies, devDependencies] = [manifest.dependencies, manifest.devDependencies].map(
    pin,
  );
  const pinned = { private: true, ...manifest, dependencies, devDependencies, overrides };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(pinned));
  await npmInstall(folder);
}

/**
 * Installs some packages into an empty folder.
 * @param {string} folder
 * @param {string[]} names
 * @param {Tarballs} tarballs
 */
export function installPackages(folder, names, tarballs) {
  const dependencies = Object.fromEntries(names.map((name) => [name, '*']));
  return installProject(folder, { dependencies }, tarballs);
}
