import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The values of an attribute. Text and code hold no bare `<`, so only real tags match.
 * @param {string} html
 * @param {string} name
 */
function attributes(html, name) {
  const pattern = new RegExp(`<[a-z][^<>]*\\s${name}="([^"]*)"`, 'g');
  return new Set([...html.matchAll(pattern)].map(([, value]) => value));
}

/**
 * Follows every link and image within a built site.
 * @param {string} site Its folder.
 * @returns {string[]} A message for each that leads to no file, or to no anchor.
 */
export function brokenLinks(site) {
  const pages = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.html'))
    .map((name) => ({
      path: `/${name.replaceAll('\\', '/')}`,
      html: readFileSync(join(site, name), 'utf8'),
    }));
  const anchors = new Map(pages.map(({ path, html }) => [path, attributes(html, 'id')]));

  /** @param {URL} url */
  const isBroken = ({ protocol, pathname, hash }) => {
    if (protocol !== 'file:') return false;
    const path = decodeURI(pathname).replace(/\/$/, '/index.html');
    if (hash === '') return !existsSync(join(site, path));
    return !anchors.get(path)?.has(decodeURIComponent(hash.slice(1)));
  };

  return pages.flatMap(({ path, html }) =>
    [...attributes(html, '(?:href|src)')]
      .filter((link) => isBroken(new URL(link, `file://${path}`)))
      .map((link) => `the site's ${path} links to ${link}, which is not there`),
  );
}
