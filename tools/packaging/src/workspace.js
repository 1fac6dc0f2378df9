import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * A package of the workspace.
 * @typedef {object} Member
 * @property {string} name
 * @property {string} version
 * @property {string} folder
 * @property {boolean} [private]
 * @property {Record<string, unknown>} [exports]
 * @property {Record<string, string>} [dependencies]
 */

/** The repository's folder. */
export const root = fileURLToPath(new URL('../../..', import.meta.url));

/** @param {string} folder */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** @returns {Member[]} The packages that are published. */
export function published() {
  return ['packages', 'examples']
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => ({ ...readManifest(folder), folder }))
    .filter((member) => !member.private);
}

/**
 * @param {string[]} names
 * @returns {Member[]} These packages, and those that they cannot run without.
 */
export function withDependencies(names) {
  const members = published();
  const found = new Set(names);
  for (const name of found) {
    const dependencies = members.find((member) => member.name === name)?.dependencies ?? {};
    for (const dependency of Object.keys(dependencies)) found.add(dependency);
  }
  return members.filter(({ name }) => found.has(name));
}
