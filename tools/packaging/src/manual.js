import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { published, root } from './workspace.js';

/** A Markdown link or image whose target is a path. */
export const relativeLink = /!?\[([^\]]*)\]\((?!https?:|#)([^)#]+)[^)]*\)/g;

/**
 * A README names its pages and does not link to them, since npm's site resolves no path.
 * @param {string} readme
 * @returns {string[]} Their file names under `docs/reference/`.
 */
export function pagesNamedIn(readme) {
  return [...readme.matchAll(/`docs\/reference\/([\w-]+\.md)`/g)].map(([, name]) => name);
}

/** @param {string} folder */
function pagesOf(folder) {
  return pagesNamedIn(readFileSync(join(folder, 'README.md'), 'utf8'));
}

/**
 * Copies the pages that a package's README names into its `docs/reference/`. A link to a page of another
 * package becomes that page's path, and one into the repository becomes plain text.
 * @param {string} folder
 */
export function addManual(folder) {
  const [docs, own, members] = [join(folder, 'docs/reference'), pagesOf(folder), published()];
  rmSync(docs, { recursive: true, force: true });
  mkdirSync(docs, { recursive: true });
  /** @type {(link: string, text: string, target: string) => string} */
  const resolve = (link, text, target) => {
    if (own.includes(target)) return link;
    if (link.startsWith('!')) {
      cpSync(join(root, 'docs/reference', target), join(docs, target));
      return link;
    }
    const owner = members.find((member) => pagesOf(member.folder).includes(target));
    return owner ? `${text} (\`${owner.name}/docs/reference/${target}\`)` : text;
  };
  for (const name of own) {
    const page = readFileSync(join(root, 'docs/reference', name), 'utf8');
    writeFileSync(join(docs, name), page.replace(relativeLink, resolve));
  }
}
