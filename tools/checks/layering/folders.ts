import { dirname, relative, resolve, sep } from 'node:path';
import { sourceFiles } from '../repository.ts';
import { importsOf } from './imports.ts';

/** An import, seen from the deepest folder that holds both of its files. */
interface Link {
  /** The child of that folder that holds the importing file, or is it. A folder ends in `/`. */
  readonly from: string;
  /** The same for the imported file. */
  readonly to: string;
  readonly text: string;
}

function linkBetween(importer: string[], imported: string[]): Link {
  const depth = importer.findIndex((name, index) => name !== imported[index]);
  const child = (path: string[]): string =>
    path.slice(0, depth + 1).join('/') + (path.length > depth + 1 ? '/' : '');
  const text = `${importer.join('/')} imports ${imported.join('/')}`;
  return { from: child(importer), to: child(imported), text };
}

function linksUnder(source: string): Link[] {
  const names = (file: string): string[] => relative(source, file).split(sep);
  return sourceFiles(source).flatMap((file) =>
    importsOf(file)
      .filter((specifier) => specifier.startsWith('.'))
      .map((specifier) => linkBetween(names(file), names(resolve(dirname(file), specifier)))),
  );
}

function shortestCycle(start: string, links: readonly Link[]): Link[] | undefined {
  // A Map's iterator also visits what is added on the way, so this is a breadth-first search.
  const paths = new Map<string, Link[]>([[start, []]]);
  for (const [reached, path] of paths) {
    for (const link of links.filter(({ from }) => from === reached)) {
      if (link.to === start) return [...path, link];
      if (!paths.has(link.to)) paths.set(link.to, [...path, link]);
    }
  }
  return undefined;
}

/**
 * One line for each folder under `source` that imports itself by way of its siblings, be they
 * folders or files. Imports of types count. Files of one folder may import each other freely.
 */
export function folderCycles(source: string): string[] {
  const links = linksUnder(source);
  const folders = new Set(links.map(({ from }) => from).filter((from) => from.endsWith('/')));
  return [...folders].flatMap((folder) => {
    const cycle = shortestCycle(folder, links);
    return cycle === undefined ? [] : [`${folder}: ${cycle.map(({ text }) => text).join(', ')}`];
  });
}

/** One line for each folder of `source` that `order` lacks, and each import that goes against it. */
export function importsOutOfOrder(source: string, order: readonly string[]): string[] {
  const place = (child: string): number => order.findIndex((name) => child === `${name}/`);
  const folders = sourceFiles(source)
    .map((file) => relative(source, file).split(sep))
    .flatMap((names) => (names.length > 1 ? [names[0]] : []));
  const unlisted = [...new Set(folders)].filter((name) => !order.includes(name));
  const upward = linksUnder(source).filter(
    ({ from, to }) => place(from) >= 0 && (place(to) < 0 || place(to) > place(from)),
  );
  return [
    ...unlisted.map((name) => `${name}/ has no place in the order`),
    ...upward.map(({ text }) => text),
  ];
}
