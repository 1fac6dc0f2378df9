import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { repositoryUrl } from '../src/repository.js';
import { published, root } from '../src/workspace.js';

function checkoutOf(origin: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-origin-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  execFileSync('git', ['init', '-q'], { cwd: folder });
  execFileSync('git', ['remote', 'add', 'origin', origin], { cwd: folder });
  return folder;
}

test.each([
  'https://git.example/Team/hsdk',
  'https://user:secret@git.example/Team/hsdk.git',
  'git@git.example:Team/hsdk.git',
  'ssh://git@git.example:22/Team/hsdk.git/',
])('the origin %s gives the URL that npm expects', (origin) => {
  expect(repositoryUrl(checkoutOf(origin))).toBe('git+https://git.example/Team/hsdk.git');
});

test("a local origin gives none, and nor does an enclosing repository's", () => {
  expect(repositoryUrl(checkoutOf('/srv/hsdk'))).toBeUndefined();
  const unpacked = join(checkoutOf('https://git.example/other'), 'hsdk');
  mkdirSync(unpacked);
  expect(repositoryUrl(unpacked)).toBeUndefined();
});

test('each published package names its folder of the repository', () => {
  for (const { folder, repository } of published()) {
    const directory = relative(root, folder).replaceAll('\\', '/');
    expect(repository).toEqual({ type: 'git', directory });
  }
});
