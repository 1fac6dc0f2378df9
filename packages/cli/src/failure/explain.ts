import { fileURLToPath } from 'node:url';
import {
  describeThrown,
  findToken,
  hideUrls,
  type SourceLocation,
  type ThrownError,
  type Token,
  userFrames,
} from '@hsdk/diagnostics';
import { installAdvice } from '../installation/origin.ts';
import { packageOf } from '../loader/specifiers.ts';
import { CommandError } from './command-error.ts';

/** Something that was thrown, in the user's terms. */
export interface Explanation {
  readonly message: string;
  readonly token?: Token;
  readonly location?: SourceLocation;
  /** The user's own frames that led to `location`. */
  readonly callers?: readonly string[];
  readonly causes?: readonly string[];
  readonly remedy?: string;
}

const maxCallers = 5;

function locate(place: string): SourceLocation | undefined {
  const [, file, line, column] = /^(.+?):(\d+)(?::(\d+))?$/.exec(place) ?? [];
  if (file === undefined) return undefined;
  const path = file.startsWith('file:') ? fileURLToPath(file) : file;
  return { file: path, line: Number(line), column: column ? Number(column) : undefined };
}

function syntaxError({ message }: ThrownError): Explanation | undefined {
  const [, place, column, problem] = /^(.+:\d+):(\d+): ERROR: (.*)$/m.exec(message) ?? [];
  // esbuild counts columns from 0.
  return place ? { message: problem, location: locate(`${place}:${+column + 1}`) } : undefined;
}

function missingPackage({ message }: ThrownError): Explanation | undefined {
  const [, name, importer] = /^Cannot find package '(.+?)' imported from (.+)/.exec(message) ?? [];
  if (name === undefined) return undefined;
  return {
    message: `${importer} needs ${packageOf(name)}, which is not installed`,
    remedy: installAdvice(packageOf(name), importer),
  };
}

function missingExport({ name, message, stack = '' }: ThrownError): Explanation | undefined {
  // Node puts the importer first. The line after it is of the compiled text, and so of no use.
  const importer = locate(stack.split('\n', 1)[0])?.file;
  if (name !== 'SyntaxError' || importer === undefined) return undefined;
  return { message: `${importer}: ${message}` };
}

function headline({ name, message, token }: ThrownError): string {
  const text = hideUrls(message);
  if (token !== undefined) return text.replace(`${token}: `, '');
  const isPlain = name === undefined || name === 'Error' || name === 'RuntimeError';
  return isPlain ? text : `${name}: ${text}`;
}

/** Says what was thrown, and where in the user's code. The frames of libraries are left out. */
export function explain(thrown: unknown): Explanation {
  if (thrown instanceof CommandError) {
    return { message: hideUrls(thrown.message), remedy: thrown.remedy && hideUrls(thrown.remedy) };
  }
  const { error, causes } = describeThrown(thrown);
  const known = syntaxError(error) ?? missingPackage(error) ?? missingExport(error);
  if (known) return known;
  const stack = thrown instanceof Error ? thrown.stack : error.stack;
  const [first, ...callers] = userFrames(stack ?? '')
    .filter((frame) => !/[\\/]node_modules[\\/]/.test(frame))
    .map((frame) => frame.trim());
  const place = /^at (?:async )?(?:.*? \()?(.+?)\)?$/.exec(first ?? '')?.[1];
  return {
    message: headline(error),
    token: error.token,
    location: locate(place ?? ''),
    callers: callers.slice(0, maxCallers),
    causes: causes.map(headline),
    remedy: findToken(error.token)?.remedy,
  };
}
