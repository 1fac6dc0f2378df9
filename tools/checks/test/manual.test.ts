import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { repositoryRoot } from '../repository.ts';

const exec = promisify(execFile);
const inRepository = (...parts) => join(repositoryRoot, ...parts);
const readmesIn = (folder) =>
  readdirSync(inRepository(folder)).map((name) => `${folder}/${name}/README.md`);
const pages = [
  'README.md',
  ...readdirSync(inRepository('docs')).map((name) => `docs/${name}`),
  ...readmesIn('packages'),
  ...readmesIn('examples'),
]
  .filter((path) => path.endsWith('.md') && existsSync(inRepository(path)))
  .map((path) => ({ path, text: readFileSync(inRepository(path), 'utf8') }));

/** A whole program is a `ts` block with a `text` block after it, which is what it prints. */
const programs = pages
  .flatMap(({ path, text }) =>
    [...text.matchAll(/```ts\n(import (?:(?!```).)*)```\n+```text\n(.*?)```/gs)].map(
      ([, source, output]) => ({ path, source, output }),
    ),
  )
  .map((program, index) => ({ ...program, name: `program${index}` }));

describe('the programs in the manual', () => {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-manual-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  beforeAll(() => {
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(inRepository('packages'), join(folder, 'node_modules/@hsdk'));
    symlinkSync(inRepository('node_modules/@types'), join(folder, 'node_modules/@types'));
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    const compilerOptions = {
      strict: true,
      module: 'nodenext',
      types: ['node'],
      skipLibCheck: true,
    };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    for (const { name, source } of programs) writeFileSync(join(folder, `${name}.ts`), source);
  });

  test('type-check', async () => {
    expect(programs.length).toBeGreaterThan(2);
    const tsc = inRepository('node_modules/.bin/tsc');
    const { stdout } = await exec(tsc, ['-p', folder]).catch((error) => error);
    expect(stdout).toBe('');
  });

  test.each(programs)('$name of $path prints what the page says', async ({ name, output }) => {
    const { stdout } = await exec(process.execPath, [join(folder, `${name}.js`)]);
    expect(stdout).toBe(output);
  });
});

test.each(pages)('the links in $path lead somewhere', ({ path, text }) => {
  const prose = text.replace(/```.*?```/gs, '');
  const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((it) => !existsSync(inRepository(dirname(path), it)))).toEqual([]);
});
