import { escapeControls } from '@hsdk/diagnostics';

/** A path as one word of a command that the user is told to type. */
export function shellWord(path: string): string {
  const word = escapeControls(path.startsWith('-') ? `./${path}` : path);
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
