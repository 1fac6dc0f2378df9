import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { published, root } from './workspace.js';

/** A Markdown link or image whose target is a path. */
export const relativeLink = /!?\[([^\]]*)\]\((?!https?:|#)([^)#]+)[^)]*\)/g;

/**
 * A README names its pages and does not link to them, since npm's site resolves no path.
 * @param {string} readme
 * @returns {string[]} Their file names under `docs/`.
 */
export function pagesNamedIn(readme) {
  return [...readme.matchAll(/`docs\/([\w-]+\.md)`/g)].map(([, name]) => name);
}

/** @param {string} folder */
function pagesOf(folder) {
  return pagesNamedIn(readFileSync(join(folder, 'README.md'), 'utf8'));
}

/**
 * Copies the pages that a package's README names into its `docs/`. A link to a page of another
 * package becomes that page's path, and one into the repository becomes plain text.
 * @param {string} folder
 */
export function addManual(folder) {
  const [docs, own, members] = [join(folder, 'docs'), pagesOf(folder), published()];
  rmSync(docs, { recursive: true, force: true });
  mkdirSync(docs);
  /** @type {(link: string, text: string, target: string) => string} */
  const resolve = (link, text, target) => {
    if (own.includes(target)) return link;
    if (link.startsWith('!')) {
      cpSync(join(root, 'docs', target), join(docs, target));
      return link;
    }
    const owner = members.find((member) => pagesOf(member.folder).includes(target));
    return owner ? `${text} (\`${owner.name}/docs/${target}\`)` : text;
  };
  for (const name of own) {
    const page = readFileSync(join(root, 'docs', name), 'utf8');
    writeFileSync(join(docs, name), page.replace(relativeLink, resolve));
  }
}
