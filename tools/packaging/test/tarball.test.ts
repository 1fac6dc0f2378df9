import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkTarball } from '../src/checks/tarball.js';
import { withDependencies } from '../src/workspace.js';

/** Checks a tarball of these files. */
function check(files) {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-tarball-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const exports = { '.': { types: './index.d.ts', default: './index.js' }, './gone': './gone.js' };
  const all = {
    'package.json': JSON.stringify({ name: 'faulty', version: '1.0.0', type: 'module', exports }),
    'index.js': 'export const a = 1;',
    ...files,
  };
  mkdirSync(join(folder, 'package/docs/reference'), { recursive: true });
  for (const [name, text] of Object.entries(all))
    writeFileSync(join(folder, 'package', name), text);
  const paths = Object.keys(all).map((it) => `package/${it}`);
  execFileSync('tar', ['czf', 'faulty.tgz', ...paths], { cwd: folder });
  return checkTarball(join(folder, 'faulty.tgz'));
}

test('each kind of fault in a tarball is found', async () => {
  const types = "export { a } from './absent.js';\n//# sourceMappingURL=index.d.ts.map";
  await expect(check({ 'index.d.ts': types })).rejects.toThrow(
    /README.md is missing\nLICENSE is missing\nindex.d.ts.map is missing\nno module has a source map\npublint: .*gone.*InternalResolutionError/s,
  );
});

test('so is each reference that a reader could not follow', async () => {
  const files = {
    'README.md':
      '[a](../../docs/a.md), [b](https://b.example), `docs/reference/c.md` and `docs/reference/d.md`',
    'docs/reference/c.md': '[c](c.md#top), [e](e.md#top)',
  };
  await expect(check(files)).rejects.toThrow(
    /links to ..\/..\/docs\/a.md, which npm cannot show\ndocs\/reference\/d.md is [^\n]*\ndocs\/reference\/e.md is [^\n]*\npublint/,
  );
});

test('the demo needs none of the heavy add-ons', () => {
  const names = withDependencies(['@hsdk/camera-imu']).map(({ name }) => name);
  expect(names).toContain('@hsdk/tensor');
  expect(names.join()).not.toMatch(/onnx|webgpu|video/);
});
