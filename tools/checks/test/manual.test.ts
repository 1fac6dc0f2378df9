import { existsSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { format } from 'node:util';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { anchorsOf, manualPages, readPage } from '../manual/pages.ts';
import { contextsOf, programsOf } from '../manual/programs.ts';
import { Project } from '../manual/project.ts';
import { stages } from '../manual/stages.ts';
import { repositoryRoot } from '../repository.ts';

const implied = {};
for (const name of ['diagnostics', 'graph', 'compile', 'runtime', 'operators']) {
  const exported = await import(join(repositoryRoot, 'packages', name, 'dist/index.js'));
  implied[`@hsdk/${name}`] = Object.keys(exported);
}
const pages = manualPages();
const withCode = pages
  .map((page) => ({ path: page.path, programs: programsOf(page, contextsOf(page), implied) }))
  .filter(({ programs }) => programs.length > 0);

/** Runs a module in this process, which has the packages loaded already, and gives what it printed. */
async function printedBy(file) {
  let printed = '';
  const print = (...args) => {
    const line = `${format(...args)}\n`;
    if (!line.includes('GPU operators run in software')) printed += line;
  };
  for (const method of ['log', 'warn', 'error'])
    vi.spyOn(console, method).mockImplementation(print);
  await import(file);
  const { exitCode } = process;
  process.exitCode = undefined;
  return exitCode ? `${printed}exit code ${exitCode}\n` : printed;
}

describe('the code in the manual', () => {
  const project = new Project();
  let typeErrors = 'not compiled';

  beforeAll(async () => {
    vi.stubEnv('HSDK_IPC_DIR', project.root);
    for (const { path, programs } of withCode) for (const it of programs) project.add(path, it);
    typeErrors = await project.compile();
  });
  afterEach(() => vi.restoreAllMocks());
  afterAll(() => {
    process.chdir(repositoryRoot);
    rmSync(project.root, { recursive: true });
  });

  test('type-checks', () => {
    expect(withCode.length).toBeGreaterThan(30);
    expect(typeErrors, 'a fragment needs a context; see tools/checks/manual/README.md').toBe('');
  });

  for (const { path, programs } of withCode) {
    const { need, prepare } = stages[path] ?? {};
    describe.skipIf(need?.missing)(path, () => {
      beforeAll(async () => {
        process.chdir(project.folderOf(path));
        await prepare?.();
      });
      test.each(programs.map((it) => [it.place, it]))('%s', async (_, { name, output }) => {
        expect(await printedBy(join(project.folderOf(path), `${name}.js`))).toBe(output ?? '');
      });
    });
  }
});

describe('a context', () => {
  const page = (...blocks) => ({
    path: 'page.md',
    text: blocks.map((block) => `\`\`\`ts\n${block}\n\`\`\`\n`).join('\n'),
  });
  const sources = (blocks, contexts) =>
    programsOf(page(...blocks), page(...contexts), { lib: ['a', 'b'] }).map((it) => it.source);

  test('takes its fragment and the imports that it lacks, and leaves other blocks as they are', () => {
    expect(sources(['a(1);', 'b(2);'], ['// include: a('])).toEqual([
      'b(2);\n',
      "a(1);\nimport { a } from 'lib';\n",
    ]);
  });

  test('does not make up for an import line that is incomplete', () => {
    const [source] = sources(["import { a } from 'lib';\na(b);"], ['// include: a(']);
    expect(source).not.toMatch(/import .*\bb\b/);
  });

  test('fails when its fragment has gone', () => {
    expect(() => sources(['b();'], ['// include: a('])).toThrow('page.md:1: 0 blocks');
  });
});

test.each(pages)('the links in $path lead somewhere', ({ path, text }) => {
  const prose = text.replace(/```.*?```/gs, '');
  const isBroken = ([, file, anchor]) => {
    const target = file === '' ? path : posix.join(posix.dirname(path), file);
    if (anchor !== undefined) return !anchorsOf(readPage(target)).includes(anchor);
    return !existsSync(join(repositoryRoot, target));
  };
  const links = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
  expect(links.filter(isBroken).map(([link]) => link)).toEqual([]);
});
