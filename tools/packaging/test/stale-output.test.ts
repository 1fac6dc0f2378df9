import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { removeStaleOutput } from '../src/stale-output.js';

test('only the output of a source that has gone is removed', () => {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-stale-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const outputOf = (stem) => ['.d.ts', '.d.ts.map', '.js', '.js.map'].map((it) => stem + it);
  const kept = ['bundle.js', ...outputOf('code'), ...outputOf('page')];
  const files = { src: ['code.ts', 'page.tsx'], dist: [...kept, ...outputOf('gone')] };
  for (const [part, names] of Object.entries(files)) {
    mkdirSync(join(folder, part));
    for (const name of names) writeFileSync(join(folder, part, name), '');
  }
  removeStaleOutput(folder);
  expect(readdirSync(join(folder, 'dist')).sort()).toEqual(kept);
});
