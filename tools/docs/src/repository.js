import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The repository's folder. Every other path of a page or link is relative to it. */
export const root = fileURLToPath(new URL('../../..', import.meta.url));

/** Where the site's Markdown is gathered, and where the generator writes its HTML. */
export const pagesFolder = join(root, 'tools/docs/dist/pages');
export const siteFolder = join(root, 'tools/docs/dist/site');

/** @param {string} path */
export function read(path) {
  return readFileSync(join(root, path), 'utf8');
}
