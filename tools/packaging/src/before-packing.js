import { addManual } from './manual.js';
import { repositoryUrl } from './repository.js';
import { ignoreUnusedOutput } from './unused-output.js';
import { root } from './workspace.js';

const url = repositoryUrl(root);

/**
 * Readies a package's folder for packing, and gives the package.json that goes into its tarball.
 * @param {Record<string, any>} manifest
 * @param {string} folder
 */
export function beforePacking(manifest, folder) {
  ignoreUnusedOutput(folder);
  addManual(folder);
  // pnpm lists these in no fixed order, so the same sources would give a different tarball.
  const sorted = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies']
    .filter((section) => section in manifest)
    .map((section) => [section, Object.fromEntries(Object.entries(manifest[section]).sort())]);
  const repository = url && { ...manifest.repository, url };
  return { ...manifest, ...Object.fromEntries(sorted), repository };
}
