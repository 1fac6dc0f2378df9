import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repositoryRoot } from '../repository.ts';

// A deprecation notice is the author's prose, and may hold a link that no install follows.
const linesWithHosts = (text) =>
  text.split('\n').filter((line) => /:\/\/|\btarball:/.test(line) && !/^\s*deprecated:/.test(line));

test('the lockfile names no registry host, so it installs from any mirror', () => {
  const lockfile = readFileSync(join(repositoryRoot, 'pnpm-lock.yaml'), 'utf8');
  expect(lockfile).toContain('integrity: sha512-');
  expect(linesWithHosts(lockfile)).toEqual([]);
});

test('a pinned tarball would be found', () => {
  const pinned = '    resolution: {integrity: sha512-AA, tarball: https://mirror.example/a.tgz}';
  expect(linesWithHosts(`${pinned}\n    deprecated: see https://a.example`)).toEqual([pinned]);
});
