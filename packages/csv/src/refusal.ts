import { escapeControls, RuntimeError } from '@hsdk/diagnostics';
import { OptionChecker } from '@hsdk/graph/add-on';
import { tokens } from './tokens.ts';

/** Checks options, and refuses them with this package's token. */
export const check: OptionChecker = new OptionChecker(tokens.CSV_OPTION_INVALID);

/** The name of one of this package's tokens. */
export type CsvToken = keyof typeof tokens;

/** The tokens of a file that cannot be written. */
export const WRITE_TOKENS = {
  exists: tokens.CSV_OUTPUT_EXISTS,
  failed: tokens.CSV_WRITE_FAILED,
} as const;

/** What is wrong with a cell or a header, before the file and line are known. */
export class Fault extends Error {
  constructor(
    readonly token: CsvToken,
    message: string,
  ) {
    super(message);
  }
}

/** The error for a fault in a file. `place` is `path` or `path:line`. */
export function refusal(token: CsvToken, place: string, message: string): RuntimeError {
  return new RuntimeError('CodecError', escapeControls(`${place}: ${message}`), {
    token: tokens[token],
  });
}

/** The error for a file that the system would not open or read. */
export function systemRefusal(token: CsvToken, path: string, cause: unknown): RuntimeError {
  const { code, message } = cause as NodeJS.ErrnoException;
  // Node's message is "CODE: reason, call 'path'".
  const reason = /^\w+: ([^,]+)/.exec(message)?.[1] ?? message;
  const text = escapeControls(`${path}: ${reason}`);
  return new RuntimeError(code === 'ENOENT' ? 'NotFound' : 'Failure', text, {
    token: tokens[token],
    cause,
  });
}

/** A cell's text for a message. */
export function quote(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}
