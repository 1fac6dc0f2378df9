import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { linkedPaths } from './links.js';
import { routeOf } from './pages.js';

const contents = 'docs/README.md';

/** @typedef {{ text: string, path: string }} Entry */

/**
 * The sections of the contents page. An entry is a list item that starts with a link.
 * @param {string} root
 * @returns {{ title: string, entries: Entry[] }[]}
 */
function sectionsOf(root) {
  const [, ...sections] = readFileSync(join(root, contents), 'utf8').split(/^## /m);
  return sections.map((section) => ({
    title: section.slice(0, section.indexOf('\n')),
    entries: [...section.matchAll(/^(?:-|\d+\.) (\[(.+?)\]\(.+?\))/gm)].map(([, link, text]) => ({
      text: text.replaceAll('`', ''),
      path: linkedPaths(link, contents)[0],
    })),
  }));
}

/**
 * The contents page as the site's sidebar.
 * @param {string} root
 */
export function sidebarOf(root) {
  return sectionsOf(root).map(({ title, entries }) => ({
    text: title,
    collapsed: false,
    items: entries.map(({ text, path }) => ({ text, link: `/${routeOf(path)}` })),
  }));
}

/**
 * @param {string} root
 * @returns {string[]} A message for each page under `docs/` that the contents page leaves out.
 */
export function unlistedPages(root) {
  const listed = sectionsOf(root).flatMap(({ entries }) => entries.map(({ path }) => path));
  return readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })
    .map((name) => `docs/${name.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.md') && path !== contents && !listed.includes(path))
    .map((path) => `${path} is not in the contents: add it to a list in ${contents}`);
}
