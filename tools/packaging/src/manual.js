import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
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

/**
 * A page that is missing is for `check:packages` to report. It must not stop `hsdk init`.
 * @param {string} folder
 */
function pagesOf(folder) {
  const named = pagesNamedIn(readFileSync(join(folder, 'README.md'), 'utf8'));
  return named.filter((name) => existsSync(join(root, 'docs/reference', name)));
}

/**
 * Copies the pages that a package's README names into its `docs/reference/`. A link to anything
 * else becomes its path: in the package that has that page, or in the repository.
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
    if (owner) return `${text} (\`${owner.name}/docs/reference/${target}\`)`;
    const path = posix.join('docs/reference', target);
    return text.includes(path) ? text : `${text} (\`${path}\` in hsdk's repository)`;
  };
  for (const name of own) {
    const page = readFileSync(join(root, 'docs/reference', name), 'utf8');
    writeFileSync(join(docs, name), page.replace(relativeLink, resolve));
  }
}
