import { escapeControls, RuntimeError } from '@hsdk/diagnostics';

/** Throws the refusal of what was given as a plan or a catalog. */
export function refuseDocument(message: string): never {
  throw new RuntimeError('InvalidArgument', message, { token: 'PLAN_DOCUMENT_INVALID' });
}

/** Parses the JSON of a plan or a catalog, as it was saved. */
export function parseDocument(text: string, refuse: (reason: string) => never): unknown {
  try {
    // Editors and shells on Windows put a byte order mark first.
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    // The parser quotes the text, which may hold anything.
    refuse(`it is not JSON (${escapeControls((error as Error).message)})`);
  }
}
