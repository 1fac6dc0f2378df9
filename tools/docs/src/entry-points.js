import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { linkedPaths } from './links.js';
import { read, root } from './repository.js';

/** The page that lists the entry points. Those whose source it links to make the API reference. */
const listing = 'docs/api.md';

/**
 * @typedef {object} EntryPoint
 * @property {string} name What a program imports, such as `@hsdk/graph/codec`.
 * @property {string} types The path of its built declarations.
 * @property {string} source The path of its source.
 * @property {string} route Its page on the site.
 */

/**
 * The name of an entry point's page: `graph-codec` for `@hsdk/graph/codec`.
 * @param {string} name
 */
export function pageOf(name) {
  return name.replace('@hsdk/', '').replaceAll('/', '-');
}

/** @returns {EntryPoint[]} */
function allEntryPoints() {
  return readdirSync(join(root, 'packages'))
    .map((name) => `packages/${name}`)
    .filter((folder) => existsSync(join(root, folder, 'package.json')))
    .flatMap((folder) => {
      const manifest = JSON.parse(read(`${folder}/package.json`));
      return Object.entries(manifest.exports)
        .filter(([, target]) => target.types !== undefined)
        .map(([subpath, { types }]) => {
          const name = posix.join(manifest.name, subpath);
          return {
            name,
            types: posix.join(folder, types),
            source: posix.join(folder, types.replace('dist', 'src').replace('.d.ts', '.ts')),
            route: `api/${pageOf(name)}.md`,
          };
        });
    });
}

/** The entry points of the API reference, in the order of their page. */
export function documentedEntryPoints() {
  const all = allEntryPoints();
  const linked = new Set(linkedPaths(read(listing), listing));
  return [...linked].flatMap((path) => all.filter(({ source }) => source === path));
}

/** A message for each entry point that the page neither links to nor names as left out. */
export function unlistedEntryPoints() {
  return allEntryPoints()
    .filter(({ name }) => !read(listing).includes(`\`${name}\``))
    .map(
      ({ name }) => `${name} is not named in ${listing}: add it to a table, or to the last list`,
    );
}
