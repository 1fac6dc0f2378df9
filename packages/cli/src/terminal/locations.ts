import { sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { escapeControls, type SourceLocation } from '@hsdk/diagnostics';

/** Makes the paths and URLs in a text relative, where they lie under the current folder. */
export function shortenPaths(text: string): string {
  const folder = process.cwd();
  if (folder.endsWith(sep)) return text;
  const prefixes = [`${pathToFileURL(folder).href}/`, folder + sep];
  const escaped = prefixes.map((prefix) => prefix.replace(/[^\w/]/g, '\\$&'));
  return text.replace(new RegExp(`(?<=^|[\\s('"])(${escaped.join('|')})`, 'g'), '');
}

/** `file:line:column: `, which editors and terminals can follow; empty if the place is unknown. */
export function formatLocation(location: SourceLocation | undefined): string {
  if (location === undefined) return '';
  const { file, line, column } = location;
  return `${escapeControls(shortenPaths(file))}:${line}${column ? `:${column}` : ''}: `;
}
