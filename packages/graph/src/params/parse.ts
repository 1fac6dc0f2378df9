import { type Document, isMap, isScalar, parseAllDocuments } from 'yaml';
import { limits } from '../limits.ts';
import { checkOptions } from '../options.ts';
import { documentSources, refuseDocument } from '../topology/parameters.ts';
import { Source } from './source.ts';
import { describeSyntaxError } from './syntax-errors.ts';
import { toValues } from './values.ts';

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
  const documents = parseYaml(lines.join('\n'), isJson, source);
  // A warning means that the library dropped something, such as an unknown tag.
  const [problem] = documents.flatMap((it) => [...it.errors, ...it.warnings]);
  if (problem) {
    const [offset] = problem.pos;
    source.refuse(
      offset,
      describeSyntaxError(problem.code, lines[source.lineOf(offset) - 1], isJson),
    );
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

function parseYaml(text: string, isJson: boolean, source: Source): Document[] {
  try {
    return parseAllDocuments(text, {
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
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // The library recurses as it leaves nested blocks, at the line that it has come to.
    source.refuse(text.length, describeSyntaxError('RESOURCE_EXHAUSTION', '', isJson));
  }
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
