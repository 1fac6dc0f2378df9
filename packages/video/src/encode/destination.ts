import { mkdirSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { RuntimeError } from '@hsdk/diagnostics';
import { type Destination, type OutputOptions, openOutput, openOutputSet } from '@hsdk/files';
import { tokens } from '../tokens.ts';

const writeTokens = {
  exists: tokens.VIDEO_OUTPUT_EXISTS,
  failed: tokens.VIDEO_ENCODE_FAILED,
} as const;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** The names of the further files that ffmpeg makes for a name, if it makes any. */
function companionsOf(name: string): string | undefined {
  const [, before, after] = /^(.*?)%\d*d(.*)$/.exec(name) ?? [];
  if (before !== undefined) return `${literal(before)}\\d+${literal(after)}`;
  if (/\.mpd$/i.test(name)) return '(init|chunk)-stream.+';
  if (!/\.m3u8$/i.test(name)) return undefined;
  return `${literal(basename(name, extname(name)))}\\d+\\.(ts|m4s)|init\\.mp4`;
}

/** Makes the folder, and takes the path, before any frame has been made. */
export function openDestination(path: string, options: OutputOptions): Destination {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (cause) {
    const message = `could not write ${path}: ${(cause as Error).message}`;
    throw new RuntimeError('Failure', message, { token: writeTokens.failed, cause });
  }
  const name = basename(path);
  const companions = companionsOf(name);
  return companions === undefined
    ? openOutput(path, { ...options, tokens: writeTokens, keepExtension: true })
    : openOutputSet(path, new RegExp(`^(${literal(name)}|${companions})$`), {
        ...options,
        tokens: writeTokens,
      });
}
