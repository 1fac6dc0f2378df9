import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { brokenLinks } from '../src/built-links.js';
import { sidebarOf, unlistedPages } from '../src/contents.js';
import { gatherPages } from '../src/pages.js';

function folderWith(files: Record<string, string> = {}): string {
  const root = mkdtempSync(join(tmpdir(), 'hsdk-docs-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

test('a link that leaves docs/ leads to a page made of its target', () => {
  const root = folderWith({
    'docs/README.md': '[a](../examples/a#run), [api](../index.ts), `[code](nowhere.md)`',
    'examples/a/README.md': '[source](src), [home](../../docs/README.md)',
    'examples/a/src/main.ts': 'const link = "[a](nowhere.md)";\n',
    'index.ts': '',
  });
  const out = folderWith();
  const page = (route: string) => readFileSync(join(out, route), 'utf8');

  expect(gatherPages(root, out, new Map([['index.ts', 'api/a.md']]))).toEqual([]);
  expect(page('index.md')).toBe(
    '[a](./examples/a/index.md#run), [api](./api/a.md), `[code](nowhere.md)`',
  );
  expect(page('examples/a/index.md')).toBe('[source](./src.md), [home](./../../index.md)');
  expect(page('examples/a/src.md')).toContain('(./src/main-ts.md)');
  expect(page('examples/a/src/main-ts.md')).toContain('const link = "[a](nowhere.md)";');
});

test('a link to no file, or out of the repository, is a fault', () => {
  const root = folderWith({ 'docs/README.md': '[a](gone.md), ![b](gone.png), [c](../..)' });
  expect(gatherPages(root, folderWith(), new Map())).toEqual(
    ['docs/gone.md', 'docs/gone.png', '..'].map((path) => expect.stringContaining(`to ${path},`)),
  );
});

test('the contents page gives the sidebar, and must list every page', () => {
  const root = folderWith({
    'docs/README.md': '# Manual\n\n## Guide\n\n1. [The `b`](guide/b.md): see [c](guide/c.md)\n',
    'docs/guide/b.md': '',
    'docs/guide/c.md': '',
  });
  expect(sidebarOf(root)).toMatchObject([
    { text: 'Guide', items: [{ text: 'The b', link: '/guide/b.md' }] },
  ]);
  expect(unlistedPages(root)).toEqual([expect.stringContaining('docs/guide/c.md')]);
});

test.each([
  ['<a href="/">', 0],
  ['<a href="#own">', 0],
  ['<a class="x" href="./../index.html#top">', 0],
  ['<a href="https://example.org/#gone">', 0],
  ['<a href="#top">', 1],
  ['<a href="/#gone">', 1],
  ['<a href="gone.html">', 1],
  ['<img src="gone.png">', 1],
])('a built page with %s has %i broken links', (link, count) => {
  const site = folderWith({ 'index.html': '<h1 id="top">', 'guide/a.html': `<p id="own">${link}` });
  expect(brokenLinks(site)).toHaveLength(count);
});
