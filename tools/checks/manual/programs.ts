import { parseSync, Visitor } from 'oxc-parser';
import { type Block, blocksOf, type Page, readPage } from './pages.ts';

/** A module to type-check and run. */
export interface Program extends Block {
  /** Its file's name, without the extension. */
  readonly name: string;
}

/** The names that a context may use without importing them, by package. */
export type Implied = Readonly<Record<string, readonly string[]>>;

const include = /^( *)\/\/ include: (.*)\n/gm;
const importLine = /^import [^;]*;$/gm;
const preamble = /^(import [^;]*;\n|\/\/.*\n|\n)*/;

/** The file of a page's contexts. */
export function contextsOf({ path }: Page): Page {
  return readPage(`tools/checks/manual/contexts/${path.replace('/README', '')}`);
}

function blockStartingWith(start: string, blocks: readonly Block[], context: Block): Block {
  const found = blocks.filter(({ source }) =>
    [source, source.replace(preamble, '')].some((text) => text.startsWith(start)),
  );
  if (found.length === 1) return found[0];
  throw new Error(`${context.place}: ${found.length} blocks of the page start with "${start}"`);
}

/** The imports that `source` lacks, but for those that one of its fragments should have shown. */
function impliedImports(source: string, fragments: readonly Block[], implied: Implied): string {
  const { program, module } = parseSync('program.ts', source);
  const bound = [
    ...module.staticImports.flatMap(({ entries }) => entries.map((it) => it.localName.value)),
    ...[...source.matchAll(/^const (\w+)/gm)].map(([, name]) => name),
  ];
  const uses: { name: string; start: number }[] = [];
  new Visitor({ Identifier: (node) => void uses.push(node) }).visit(program);
  const lines = Object.entries(implied).map(([from, names]) => {
    const selfSufficient = fragments.filter((it) => it.source.includes(`from '${from}'`));
    const isExcluded = (at: number): boolean =>
      selfSufficient.some((it) => {
        const start = source.indexOf(it.source);
        return at >= start && at < start + it.source.length;
      });
    const lacking = names
      .filter((name) => uses.some((use) => use.name === name && !isExcluded(use.start)))
      .filter((name) => !bound.includes(name));
    return `import { ${lacking.join(', ')} } from '${from}';\n`;
  });
  return lines.join('');
}

/** Every block of a page as part of a program: within the contexts that include it, or else alone. */
export function programsOf(page: Page, contexts: Page, implied: Implied): Program[] {
  const blocks = blocksOf(page);
  const alone = new Set(blocks);
  const filled = blocksOf(contexts).map((context) => {
    const fragments: Block[] = [];
    const imports: string[] = [];
    const body = context.source.replace(include, (_, indent, start) => {
      const block = blockStartingWith(start, blocks, context);
      alone.delete(block);
      // An import cannot stand in a function, so it moves out and leaves a comment.
      if (indent) imports.push(...(block.source.match(importLine) ?? []));
      const source = indent ? block.source.replace(importLine, '/* $& */') : block.source;
      fragments.push({ ...block, source });
      return source;
    });
    const source = body + imports.map((line) => `${line}\n`).join('');
    return { ...context, source: source + impliedImports(source, fragments, implied) };
  });
  return [...alone, ...filled].map((block, index) => ({
    ...block,
    name: /^\/\/ (\w+)\.[jt]s\n/.exec(block.source)?.[1] ?? `program${index}`,
  }));
}
