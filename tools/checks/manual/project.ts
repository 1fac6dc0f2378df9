import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { repositoryRoot } from '../repository.ts';
import { readPage } from './pages.ts';
import type { Program } from './programs.ts';

/** What a reader of the manual would have installed, and where the repository has it. */
const installed = {
  '@hsdk': 'packages',
  '@types': 'node_modules/@types',
  'fast-check': 'node_modules/fast-check',
  vitest: 'node_modules/vitest',
  serialport: 'packages/devices/node_modules/serialport',
  zod: 'packages/graph/node_modules/zod',
  '@msgpack': 'packages/graph/node_modules/@msgpack',
};

/** The settings that the manual gives its readers. */
const settings =
  /```json\n(.*?)```/s.exec(readPage('docs/guide/first-pipeline.md').text)?.[1] ?? '';
const compilerOptions = {
  ...JSON.parse(settings).compilerOptions,
  noEmit: false,
  allowJs: true,
  rootDir: 'src',
  outDir: 'dist',
};

/** A project outside the repository, with a folder for each page's programs. */
export class Project {
  readonly root: string = realpathSync(mkdtempSync(join(tmpdir(), 'hsdk-manual-')));
  readonly #places = new Map<string, string>();

  constructor() {
    mkdirSync(join(this.root, 'node_modules'));
    for (const [name, path] of Object.entries(installed)) {
      symlinkSync(join(repositoryRoot, path), join(this.root, 'node_modules', name));
    }
    this.#write('package.json', '{ "type": "module" }');
    this.#write('tsconfig.json', JSON.stringify({ compilerOptions, include: ['src'] }));
  }

  add(page: string, { name, language, source, place }: Program): void {
    const file = `src/${page}/${name}.${language}`;
    this.#places.set(file, place);
    this.#write(file, source);
  }

  /** Compiles every program, and gives the type errors, each with the place of its block. */
  async compile(): Promise<string> {
    const tsc = join(repositoryRoot, 'node_modules/.bin/tsc');
    const { stdout } = await promisify(execFile)(tsc, { cwd: this.root }).catch((error) => error);
    return stdout.replace(/^src\/[^(]+/gm, (file: string) => `${this.#places.get(file)} `);
  }

  /** Where a page's compiled programs are. */
  folderOf(page: string): string {
    return join(this.root, 'dist', page);
  }

  #write(file: string, text: string): void {
    mkdirSync(dirname(join(this.root, file)), { recursive: true });
    writeFileSync(join(this.root, file), text);
  }
}
