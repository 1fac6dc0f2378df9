import { posix } from 'node:path';

// Code comes first, so that what only looks like a link inside it is passed over.
const codeOrLink = /(`+)[\s\S]*?\1(?!`)|\]\((?![a-z]+:|#)([^)#\s]+)(#[^)\s]*)?\)/g;

/**
 * Gives each link to a file a new target, and keeps its anchor.
 * @param {string} markdown
 * @param {string} page The path of the file that holds it.
 * @param {(path: string) => string} retarget Takes the path that a link leads to.
 */
export function rewriteLinks(markdown, page, retarget) {
  return markdown.replace(codeOrLink, (whole, ticks, target, anchor = '') => {
    if (ticks) return whole;
    const path = posix.join(posix.dirname(page), decodeURI(target)).replace(/\/$/, '');
    return `](${encodeURI(retarget(path))}${anchor})`;
  });
}

/**
 * @param {string} markdown
 * @param {string} page
 * @returns {string[]} The paths that its links lead to.
 */
export function linkedPaths(markdown, page) {
  /** @type {string[]} */
  const paths = [];
  rewriteLinks(markdown, page, (path) => {
    paths.push(path);
    return path;
  });
  return paths;
}
