import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ignoreUnusedOutput } from '../src/unused-output.js';

test('only the output that no entry point leads to is left out', () => {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-unused-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'dist/chunks'), { recursive: true });
  const write = (name, text) => writeFileSync(join(folder, 'dist', name), text);
  for (const stem of ['index', 'bundled', 'worker', 'gone']) {
    for (const file of [`${stem}.js`, `${stem}.d.ts`]) {
      write(file, `//# sourceMappingURL=${file}.map`);
      write(`${file}.map`, '{}');
    }
  }
  const exports = { '.': { types: './dist/index.d.ts', default: './dist/index.js' } };
  write('../package.json', JSON.stringify({ exports }));
  write('index.js', 'export * from "./chunks/main.js";');
  write('index.d.ts', "export * from './bundled.ts';\n//# sourceMappingURL=index.d.ts.map");
  write('chunks/main.js', "new URL('here/../../worker.js', import.meta.url);");
  write('asset.js', '');

  ignoreUnusedOutput(folder);
  const ignored = readFileSync(join(folder, 'dist/.npmignore'), 'utf8').trim().split('\n');
  expect(ignored.sort().join(' ')).toBe(
    '/bundled.js /bundled.js.map /gone.d.ts /gone.d.ts.map /gone.js /gone.js.map /index.js.map /worker.d.ts /worker.d.ts.map',
  );
});
