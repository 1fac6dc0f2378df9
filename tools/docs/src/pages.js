import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { rewriteLinks } from './links.js';

const image = /\.(png|jpe?g|gif|svg|webp)$/;
const languages = ['ts', 'js', 'json', 'yaml', 'html', 'css', 'sh', 'cpp', 'wgsl'];

/**
 * The place of a file on the site. `docs/` is the site's top, and any other file keeps its path.
 * @param {string} path
 */
export function routeOf(path) {
  if (path === 'README.md') return 'overview.md';
  const route = path
    .replace(/^docs\//, '')
    .replace(/(^|\/)README\.md$/, '$1index.md')
    // The generator passes over hidden folders.
    .replace(/(^|\/)\./g, '$1_');
  // A dot would make the generator take a page of source code for a download.
  return image.test(route) || route.endsWith('.md') ? route : `${route.replaceAll('.', '-')}.md`;
}

/**
 * The search leads to sections, so each row of the tables of tokens becomes one.
 * @param {string} markdown
 */
function withSectionPerToken(markdown) {
  return markdown
    .replace(/^\| Id \|.*\n.*\n/gm, '')
    .replace(
      /^\| (\d+) \| `(\w+)` \| (\w+) \| (.*) \| (.*) \|$/gm,
      '### $2\n\n$4 ($3 $1)\n\n**Remedy:** $5\n',
    );
}

/**
 * A Markdown file as it is, a folder as a list of links, and any other file as a block of code.
 * @param {string} root
 * @param {string} path
 */
function markdownOf(root, path) {
  const file = join(root, path);
  if (statSync(file).isDirectory()) {
    const links = readdirSync(file)
      .filter((name) => !/^(\..*|node_modules|dist)$/.test(name))
      .map((name) => `- [\`${name}\`](${posix.basename(path)}/${encodeURI(name)})`);
    return `# \`${path}\`\n\n${links.join('\n')}\n`;
  }
  const text = readFileSync(file, 'utf8');
  if (path === 'docs/reference/tokens.md') return withSectionPerToken(text);
  if (path.endsWith('.md')) return text;
  const language = languages.find((name) => path.endsWith(`.${name}`)) ?? 'text';
  const fence = '`'.repeat(8);
  const title = `# ${posix.basename(path)}\n\n\`${path}\``;
  return `---\nsearch: false\n---\n${title}\n\n${fence}${language}\n${text}${fence}\n`;
}

/**
 * Writes a page for `docs/README.md`, and for every file that links lead to from there.
 * @param {string} root The repository.
 * @param {string} out
 * @param {Map<string, string>} generated The routes of files whose pages are made elsewhere.
 * @returns {string[]} The links that lead to no file.
 */
export function gatherPages(root, out, generated) {
  const paths = new Set(['docs/README.md']);
  /** @type {string[]} */
  const faults = [];

  /** @type {(page: string, target: string) => string} */
  const follow = (page, target) => {
    if (target.startsWith('..') || !existsSync(join(root, target))) {
      faults.push(`${page} links to ${target}, which is not in the repository`);
      return target;
    }
    const readme = posix.join(target, 'README.md');
    const path = existsSync(join(root, readme)) ? readme : target;
    if (!generated.has(path)) paths.add(path);
    const route = generated.get(path) ?? routeOf(path);
    return `./${posix.relative(posix.dirname(routeOf(page)), route)}`;
  };

  for (const path of paths) {
    const file = join(out, routeOf(path));
    mkdirSync(dirname(file), { recursive: true });
    if (image.test(path)) {
      cpSync(join(root, path), file);
      continue;
    }
    const text = rewriteLinks(markdownOf(root, path), path, (target) => follow(path, target));
    // The server reloads a page whenever its file is written.
    if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
  }
  return faults;
}
