import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tokens } from '../../reference/src/registry.ts';
import { repositoryRoot, sourceFiles, workspaces } from '../repository.ts';

const wordsInTests = (folder) =>
  sourceFiles(join(folder, 'test')).flatMap(
    (file) => readFileSync(file, 'utf8').match(/\b[A-Z][A-Z0-9_]+\b/g) ?? [],
  );

/** Nothing raises these any more. They stay registered, since saved plans and recordings hold them. */
const retired = ['TEMPORAL_CLOCK_CROSSED', 'RUNTIME_DEADLOCK'];

test('every registered token is named by a test', () => {
  const diagnostics = join(repositoryRoot, 'packages', 'diagnostics');
  const named = new Set(
    ['packages', 'examples', 'tools']
      .flatMap((group) => workspaces(repositoryRoot, group))
      .flatMap((folder) =>
        // The diagnostics package's tests use other tokens as samples, without provoking them.
        wordsInTests(folder).filter((word) => folder !== diagnostics || /^DIAGNOSTICS_/.test(word)),
      ),
  );
  const unnamed = tokens
    .map(({ token }) => token)
    .filter((token) => !named.has(token) && !retired.includes(token));
  expect(unnamed, 'add a test that provokes each').toEqual([]);
});
