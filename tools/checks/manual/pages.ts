import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { repositoryRoot, workspaces } from '../repository.ts';

/** A Markdown file, by its path from the repository's root. */
export interface Page {
  readonly path: string;
  readonly text: string;
}

/** A fenced block of code. */
export interface Block {
  readonly language: 'ts' | 'js';
  readonly source: string;
  /** The file and line of its opening fence. */
  readonly place: string;
  /** The `text` block straight after it, if there is one. */
  readonly output: string | undefined;
}

/** Reads a page; one that does not exist is empty. */
export function readPage(path: string): Page {
  const file = join(repositoryRoot, path);
  return { path, text: existsSync(file) ? readFileSync(file, 'utf8') : '' };
}

/** The pages at the root and under `docs/`, and the READMEs of the packages and examples. */
export function manualPages(): Page[] {
  const docs = ['docs', 'docs/guide', 'docs/reference'].flatMap((folder) =>
    readdirSync(join(repositoryRoot, folder))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `${folder}/${name}`),
  );
  const readmes = ['packages', 'examples']
    .flatMap((group) => workspaces(repositoryRoot, group))
    .map((folder) => relative(repositoryRoot, join(folder, 'README.md')));
  return ['README.md', 'CONTRIBUTING.md', 'examples/README.md', ...docs, ...readmes].map(readPage);
}

const fenced =
  /^ *```(ts|typescript|js|javascript)\b.*\n([\s\S]*?)^ *```(?:\n+```text\n([^`]*(?:`[^`]+)*)```)?/gm;

/** The TypeScript and JavaScript blocks of a page. */
export function blocksOf({ path, text }: Page): Block[] {
  return [...text.matchAll(fenced)].map(({ 1: language, 2: source, 3: output, index }) => ({
    language: language.startsWith('t') ? 'ts' : 'js',
    source,
    place: `${path}:${text.slice(0, index).split('\n').length}`,
    output,
  }));
}

/** The anchors of a page's headings, as GitHub makes them. */
export function anchorsOf({ text }: Page): string[] {
  return [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}
