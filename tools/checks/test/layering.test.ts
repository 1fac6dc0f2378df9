import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { layeringViolations } from '../layering/check.ts';
import { repositoryRoot, workspaces } from '../repository.ts';

test('every package and example keeps to the layering', () => {
  expect(workspaces(repositoryRoot, 'packages').length).toBeGreaterThanOrEqual(5);
  expect(layeringViolations(repositoryRoot)).toEqual([]);
});

const manifest = (name, ...needs) => ({
  name: `@hsdk/${name}`,
  exports: { '.': './dist/index.js', './node': './dist/node/index.js' },
  dependencies: Object.fromEntries(needs.map((need) => [`@hsdk/${need}`, 'workspace:^'])),
});

/** The violations in a small sound repository, once `files` are added to it. */
function violationsWith(files) {
  const root = mkdtempSync(join(tmpdir(), 'hsdk-layering-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const all = {
    'packages/tensor/package.json': manifest('tensor'),
    'packages/graph/package.json': manifest('graph', 'tensor'),
    'packages/csv/package.json': manifest('csv', 'graph'),
    'examples/demo/package.json': manifest('demo', 'graph', 'csv'),
    ...files,
  };
  for (const [path, content] of Object.entries(all)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), path.endsWith('.json') ? JSON.stringify(content) : content);
  }
  return layeringViolations(root);
}

describe('the checker', () => {
  test.each([
    ['packages/graph/src/a.ts', "import { a } from '@hsdk/tensor';"],
    ['packages/graph/src/a.ts', "import { a } from '@hsdk/tensor/node';"],
    ['packages/graph/src/x/a.ts', "export * from '../b.ts';"],
    ['packages/graph/src/a.ts', "// import 'node:fs';\nconst text = `import '@hsdk/cli';`;"],
    ['packages/graph/src/threads/node/a.ts', "import 'node:fs';"],
    ['packages/graph/test/a.test.ts', "import '../../../tools/checks/needs.ts';"],
    ['packages/csv/src/a.ts', "import 'node:fs';"],
    ['packages/csv/package.json', { ...manifest('csv'), devDependencies: { '@hsdk/cli': '*' } }],
    ['examples/demo/src/main.ts', "import '@hsdk/csv';"],
  ])('accepts in %s: %j', (path, content) => {
    expect(violationsWith({ [path]: content })).toEqual([]);
  });

  test.each([
    ['packages/tensor/src/a.ts', "import { a } from '@hsdk/graph';", 'not below it'],
    ['packages/tensor/src/a.ts', "import type { A } from '@hsdk/graph';", 'not below it'],
    ['packages/tensor/src/a.ts', "type A = import('@hsdk/graph').A;", 'not below it'],
    ['packages/tensor/src/a.ts', "export { a } from '@hsdk/graph';", 'not below it'],
    ['packages/tensor/src/a.ts', "export * from '@hsdk/graph';", 'not below it'],
    ['packages/tensor/src/a.ts', "await import('@hsdk/graph');", 'not below it'],
    ['packages/csv/src/a.ts', "import '@hsdk/mcap';", 'not below it'],
    ['packages/graph/src/a.ts', "import '@hsdk/diagnostics';", 'not among its dependencies'],
    ['packages/graph/src/a.ts', "import '@hsdk/tensor/dist/pool.js';", 'not in the exports'],
    ['packages/graph/src/a.ts', "import '../../tensor/src/pool.ts';", 'outside its package'],
    ['packages/csv/src/a.ts', "import '@hsdk/graph/backend';", 'for the engine alone'],
    ['packages/graph/src/a.ts', "import 'node:fs';", 'needs Node'],
    ['packages/graph/src/node.ts', "import 'fs';", 'needs Node'],
    ['packages/tensor/package.json', manifest('tensor', 'graph'), 'not below it'],
    ['packages/operators/package.json', manifest('operators', 'runtime'), 'not below it'],
    ['packages/graph/package.json', { devDependencies: { '@hsdk/testing': '*' } }, 'not below it'],
    ['packages/extra/package.json', manifest('extra'), 'add it to'],
    ['examples/demo/main.ts', "import '../../packages/graph/src/index.ts';", 'outside its package'],
    ['examples/demo/src/main.ts', "import '@hsdk/reference';", 'not below it'],
  ])('refuses in %s: %j', (path, content, fault) => {
    expect(violationsWith({ [path]: content })).toEqual([expect.stringContaining(fault)]);
  });
});
