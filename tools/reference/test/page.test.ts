import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pageFile } from '../src/files.ts';
import { renderPage } from '../src/page.ts';
import { tokens } from '../src/registry.ts';

test('docs/reference/tokens.md is current', () => {
  expect(readFileSync(pageFile, 'utf8'), 'run `npm run reference`').toBe(renderPage(tokens));
});

test('the page has one row for each token', () => {
  const rows = [...renderPage(tokens).matchAll(/^\| \d+ \| `(\w+)`/gm)];
  expect(rows.map((row) => row[1])).toEqual(tokens.map(({ token }) => token));
});

test('a bar or an angle bracket stays text', () => {
  const page = renderPage([{ ...tokens[0], meaning: '`A<B> | C` or <name>' }]);
  expect(page).toContain('| `A<B> \\| C` or &lt;name> |');
});
