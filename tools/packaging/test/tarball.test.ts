import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkTarball } from '../src/checks/tarball.js';
import { withDependencies } from '../src/workspace.js';

test('each kind of fault in a tarball is found', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-tarball-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const exports = { '.': { types: './index.d.ts', default: './index.js' }, './gone': './gone.js' };
  const files = {
    'package.json': JSON.stringify({ name: 'faulty', version: '1.0.0', type: 'module', exports }),
    'index.js': 'export const a = 1;',
    'index.d.ts': "export { a } from './absent.js';",
  };
  mkdirSync(join(folder, 'package'));
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(folder, 'package', name), text);
  }
  execFileSync('tar', ['czf', 'faulty.tgz', ...Object.keys(files).map((it) => `package/${it}`)], {
    cwd: folder,
  });

  await expect(checkTarball(join(folder, 'faulty.tgz'))).rejects.toThrow(
    /README.md is missing\nLICENSE is missing\nindex.js.map is missing\npublint: .*gone.*InternalResolutionError/s,
  );
});

test('the demo needs none of the heavy add-ons', () => {
  const names = withDependencies(['@hsdk/camera-imu']).map(({ name }) => name);
  expect(names).toContain('@hsdk/tensor');
  expect(names.join()).not.toMatch(/onnx|webgpu|video/);
});
