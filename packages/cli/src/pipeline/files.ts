import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { nearestName } from '@hsdk/diagnostics';
import { type OutputOptions, openOutput } from '@hsdk/files';
import { usageError } from '../failure/command-error.ts';
import type { PipelineFlags } from '../flags.ts';

const maxTextBytes = 256 * 2 ** 20;

function similarFile(file: string): string | undefined {
  const folder = dirname(file);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return undefined;
  const names = readdirSync(folder);
  const name = basename(file);
  const near = names.find((it) => it.startsWith(`${name}.`)) ?? nearestName(name, names);
  return near && join(folder, near);
}

/** Whether a file is named as a module of TypeScript or JavaScript is. */
export function isModule(file: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(file);
}

/** Refuses a path from the command line that is missing or a folder. Gives the file's size. */
export function requireFile(file: string): number {
  const found = existsSync(file) ? statSync(file) : undefined;
  if (found?.isDirectory()) throw usageError(`${file} is a folder; name a file in it`);
  if (found) return found.size;
  const near = similarFile(file);
  throw usageError(`there is no file ${file}${near ? `; did you mean ${near}?` : ''}`);
}

/** Whether a path is MCAP by its name or its first bytes, or is a flight recorder's segments. */
export function isRecording(file: string): boolean {
  if (isSegments(file)) return true;
  if (requireFile(file) === 0 || file.endsWith('.mcap')) return file.endsWith('.mcap');
  const head = Buffer.alloc(5);
  const descriptor = openSync(file, 'r');
  readSync(descriptor, head);
  closeSync(descriptor);
  return head.toString('latin1') === '\x89MCAP';
}

/** Whether a path is the folder in which a flight recorder keeps a run's recent past. */
export function isSegments(path: string): boolean {
  return basename(path).endsWith('.live') && existsSync(path);
}

/** Reads a text file, with or without a byte order mark. PowerShell's `>` writes UTF-16. */
export function readText(file: string): string {
  if (requireFile(file) > maxTextBytes) throw usageError(`${file} is over 256 MiB`);
  const bytes = readFileSync(file);
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  return new TextDecoder(isUtf16 ? 'utf-16le' : 'utf-8').decode(bytes);
}

/** What a command on a pipeline may replace: with `--overwrite`, any file but those that it reads. */
export function outputOptions(
  pipeline: string,
  { config = [], overwrite }: PipelineFlags & { readonly overwrite?: boolean },
): OutputOptions {
  return { overwrite, inputs: [pipeline, ...config], overwriteOption: '--overwrite' };
}

/** Writes a text file whole, or not at all. */
export function writeText(path: string, text: string, options?: OutputOptions): void {
  const file = openOutput(path, options);
  try {
    file.writeSync(Buffer.from(text));
    file.commitSync();
  } finally {
    file.discard();
  }
}
