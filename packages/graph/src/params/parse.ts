import { type Document, isMap, isScalar, parseAllDocuments, visit } from 'yaml';
import { limits } from '../limits.ts';
import { checkOptions } from '../options.ts';
import { documentSources, refuseDocument } from '../topology/parameters.ts';
import { describeProblem } from './problems.ts';
import { Source } from './source.ts';

/** Options of {@link parseParams}. */
export interface ParseParamsOptions {
  /** What errors call the text. With a name that ends in `.json`, text must be in quotes. */
  readonly file?: string;
}

/**
 * Reads JSON or YAML into the document that `graph.setParamsByPath` takes. Errors from either call
 * give the file and line, and none from this one quotes the text.
 */
export function parseParams(
  text: string,
  options: ParseParamsOptions = {},
): Record<string, unknown> {
  checkOptions('parseParams()', options, ['file']);
  const { file } = options;
  checkText(text, file ?? 'the parameter document');
  const source: Source = new Source(file);
  const isJson = /\.json$/i.test(file ?? '');
  const lines = text.split(/\r\n?|\n/);
  const documents = parseAllDocuments(lines.join('\n'), {
    schema: isJson ? 'json' : 'core',
    merge: true,
    intAsBigInt: true,
    stringKeys: true,
    // Source.index checks this in linear time, where the library takes quadratic.
    uniqueKeys: false,
    lineCounter: source.lines,
    prettyErrors: false,
    logLevel: 'error',
  });
  // A warning means that the library dropped something, such as an unknown tag.
  const [problem] = documents.flatMap((it) => [...it.errors, ...it.warnings]);
  if (problem) {
    const [offset] = problem.pos;
    source.refuse(offset, describeProblem(problem.code, lines[source.lineOf(offset) - 1], isJson));
  }

  const [document, second] = documents.filter(({ contents }) => !isEmpty(contents));
  if (document === undefined) return {};
  if (second) source.refuse(second.contents, "a second document starts here; remove the '---'");
  const root = document.contents;
  if (!isMap(root))
    source.refuse(root, "the top level needs operator paths as keys, as in 'camera:'");
  const values = toValues(document, source);
  documentSources.set(values, (keys) => source.locate(root, keys));
  return values;
}

function checkText(text: string, name: string): void {
  if (typeof text !== 'string') refuseDocument(`${name} must be a string; read it as 'utf8'`);
  if (text.length > limits.documentLength) {
    refuseDocument(
      `${name} is over ${limits.documentLength} characters; keep data in its own file`,
    );
  }
  const garbled = text.search(/[\0\uFFFD]/);
  if (garbled < 0) return;
  const line = text.slice(0, garbled).split('\n').length;
  refuseDocument(`${name}:${line}: this is not UTF-8 text; save the file as UTF-8`);
}

function isEmpty(contents: unknown): boolean {
  return contents === null || (isScalar(contents) && contents.value === null);
}

function toValues(document: Document, source: Source): Record<string, unknown> {
  const anchors = new Set<string | undefined>();
  visit(document, {
    Alias(_, alias) {
      if (anchors.has(alias.source)) return;
      source.refuse(alias, "a value starts with '*' but names no anchor; put it in quotes");
    },
    Value(_, node) {
      anchors.add(node.anchor);
      if (isMap(node)) source.index(node);
      // Only an integer that a number would round, such as a 19-digit stamp, stays a bigint.
      if (!isScalar(node) || typeof node.value !== 'bigint') return;
      if (Number.isSafeInteger(Number(node.value))) node.value = Number(node.value);
    },
  });
  try {
    return document.toJS({ maxAliasCount: 10_000 });
  } catch {
    source.refuse(0, "its aliases expand too far, or a '<<' merges what is no mapping");
  }
}
