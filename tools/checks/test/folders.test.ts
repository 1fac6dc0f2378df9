import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folderCycles, importsOutOfOrder } from '../layering/folders.ts';
import { runtimeFolders } from '../layering/table.ts';
import { repositoryRoot, workspaces } from '../repository.ts';

const packages = workspaces(repositoryRoot, 'packages').map((folder) => basename(folder));
const sourceOf = (name) => join(repositoryRoot, 'packages', name, 'src');

describe.each(packages)('%s', (name) => {
  test('has no folders that import each other in a circle', () => {
    expect(folderCycles(sourceOf(name))).toEqual([]);
  });

  if (name === 'runtime') {
    test('has its folders import only those before them', () => {
      expect(importsOutOfOrder(sourceOf(name), runtimeFolders)).toEqual([]);
    });
  }
});

function tree(files) {
  const root = mkdtempSync(join(tmpdir(), 'hsdk-folders-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

describe('the search for circles', () => {
  test.each([
    "import { a } from '../a/other.ts';",
    "import type { A } from '../a/other.ts';",
    "type A = import('../a/other.ts').A;",
    "export * from '../a/other.ts';",
    "await import('../a/other.ts');",
  ])('finds two folders, where no two files form a circle: %s', (back) => {
    const source = tree({ 'a/x.ts': "import '../b/y.ts';", 'b/y.ts': back });
    expect(folderCycles(source)).toEqual([
      'a/: a/x.ts imports b/y.ts, b/y.ts imports a/other.ts',
      'b/: b/y.ts imports a/other.ts, a/x.ts imports b/y.ts',
    ]);
  });

  test('finds a circle through loose files, at any level', () => {
    const source = tree({
      'top/a/deep/x.ts': "import '../../one.ts';",
      'top/one.ts': "import './two.ts';",
      'top/two.ts': "import './a/y.ts';",
    });
    expect(folderCycles(source)).toEqual([
      'top/a/: top/a/deep/x.ts imports top/one.ts, top/one.ts imports top/two.ts, top/two.ts imports top/a/y.ts',
    ]);
  });

  test('accepts files in a circle, and loose files both above and below a folder', () => {
    const source = tree({
      'index.ts': "import './a/x.ts';",
      'a/x.ts': "import './y.ts'; import '../a.ts'; import 'node:fs';",
      'a/y.ts': "import './x.ts';",
      'a.ts': "import './b.ts';",
      'b.ts': "import './a.ts';",
    });
    expect(folderCycles(source)).toEqual([]);
  });
});

test('the check of an order names each import against it, and each folder that it lacks', () => {
  const source = tree({
    'index.ts': "import './high/y.ts';",
    'low/x.ts': "import type { Y } from '../high/y.ts'; import './deep/z.ts';",
    'high/y.ts': "import '../low/deep/z.ts'; import '../index.ts';",
    'stray/z.ts': '',
  });
  expect(importsOutOfOrder(source, ['low', 'high'])).toEqual([
    'stray/ has no place in the order',
    'high/y.ts imports index.ts',
    'low/x.ts imports high/y.ts',
  ]);
});
