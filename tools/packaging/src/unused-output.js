import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readManifest } from './workspace.js';

/** A quoted path to a module, or a source map's name. Too many matches do no harm. */
const REFERENCE = /(?<=['"`])[^'"`\s]+\.[jt]sx?(?=['"`])|(?<=sourceMappingURL=)\S+/g;

/**
 * @param {string} folder
 * @returns {Set<string>} The files that a package's entry points lead to.
 */
function reachedIn(folder) {
  const { exports, imports, bin } = readManifest(folder);
  const entries = JSON.stringify([exports, imports, bin]).match(REFERENCE) ?? [];
  const reached = new Set(entries.map((path) => posix.normalize(path)));
  for (const file of reached) {
    if (file.endsWith('.map') || !existsSync(join(folder, file))) continue;
    for (const path of readFileSync(join(folder, file), 'utf8').match(REFERENCE) ?? []) {
      const target = file.endsWith('.d.ts') ? path.replace(/\.[jt]sx?$/, '.d.ts') : path;
      reached.add(posix.join(posix.dirname(file), target));
    }
  }
  return reached;
}

/**
 * Keeps out of a package's tarball what `tsc` wrote and nothing uses: modules that have been
 * bundled, private types, and the output of sources that have gone. The files stay, for the tests.
 * @param {string} folder
 */
export function ignoreUnusedOutput(folder) {
  const reached = reachedIn(folder);
  const unused = readdirSync(join(folder, 'dist'), { recursive: true, encoding: 'utf8' })
    .flatMap((file) => /(.*)\.d\.ts\.map$/.exec(file.replaceAll('\\', '/'))?.[1] ?? [])
    .flatMap((stem) => ['.js', '.js.map', '.d.ts', '.d.ts.map'].map((ending) => stem + ending))
    .filter((file) => !reached.has(`dist/${file}`));
  writeFileSync(join(folder, 'dist/.npmignore'), unused.map((file) => `/${file}\n`).join(''));
}
