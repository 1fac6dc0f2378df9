import { existsSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, relative, resolve } from 'node:path';
import { RuntimeError } from '@hsdk/diagnostics';
import { hz, type Rate, seconds } from '@hsdk/graph';
import { glob } from 'tinyglobby';
import { quote } from '../ffmpeg/script.ts';
import { tokens } from '../tokens.ts';
import type { ImageSequence, SequencePart } from './sequence.ts';

const IMAGE = /\.(png|jpe?g|bmp|tiff?|webp|p[abgnpf]m|jp2|exr|dpx)$/i;

/** Bounds how many files are opened before the first frame. */
const MAX_PART_IMAGES = 2000;

function refusal(message: string, cause?: unknown): RuntimeError {
  return new RuntimeError('Failure', message, { token: tokens.VIDEO_DECODE_FAILED, cause });
}

/** The folder and the pattern that a path stands for. A file's name is never a pattern. */
function patternOf(path: string): [folder: string, pattern: string] | undefined {
  if (existsSync(path)) return statSync(path).isDirectory() ? [path, '*'] : undefined;
  let folder = resolve(path);
  while (!existsSync(folder)) folder = dirname(folder);
  const pattern = relative(folder, path);
  if (!/[*?[{]/.test(pattern) || /%\d*d/.test(pattern)) return undefined;
  return [folder, pattern.replace(/[()]/g, '\\$&')];
}

/** The images of a folder or a glob, in natural order. Undefined if the path is neither. */
export async function imageList(
  path: string,
  rate: Rate = hz(25),
): Promise<ImageSequence | undefined> {
  const [cwd, pattern] = patternOf(path) ?? [];
  if (pattern === undefined) return undefined;
  const found = await glob(pattern, { cwd, absolute: true, expandDirectories: false });
  const { compare } = new Intl.Collator('en', { numeric: true });
  // Sorted twice, since the collator takes 01 and 1 for the same.
  const files = found
    .filter((it) => IMAGE.test(it))
    .sort()
    .sort(compare);
  if (files.length === 0) throw refusal(`${path} has no images, such as .png or .jpg files`);
  const broken = files.find((it) => /[\r\n]/.test(it));
  if (broken) throw refusal(`${JSON.stringify(broken)} has a line break in its name; rename it`);
  const duration = seconds(files.length / rate.hz);
  return { rate, duration, parts: () => partsOf(path, files, rate) };
}

/** One ffmpeg has one decoder, so a part ends where the kind of image changes. */
async function* partsOf(
  path: string,
  files: readonly string[],
  rate: Rate,
): AsyncGenerator<SequencePart, void> {
  const micros = (index: number): number => Math.round((index * 1e6) / rate.hz);
  for (let first = 0, end = 1; first < files.length; first = end++) {
    const kind = await signatureOf(files[first]);
    const limit = Math.min(files.length, first + MAX_PART_IMAGES);
    while (end < limit && (await signatureOf(files[end])) === kind) end++;
    const entries = files
      .slice(first, end)
      .flatMap((file, i) => [
        `file ${quote(`file:${file}`)}`,
        'option pattern_type none',
        `option framerate ${rate.hz}`,
        `duration ${micros(first + i + 1) - micros(first + i)}us`,
      ]);
    const startNs = (first * 1e9) / rate.hz;
    yield {
      input: {
        name: end - first === 1 ? files[first] : path,
        args: '-protocol_whitelist pipe,file -f concat -safe 0 -i pipe:0'.split(' '),
        stdin: ['ffconcat version 1.0', ...entries, ''].join('\n'),
      },
      timeOf: (stamp) => Math.round(startNs + stamp),
    };
  }
}

/** A file's first two bytes, which tell the kinds of image apart. */
async function signatureOf(path: string): Promise<number> {
  const file = await open(path).catch((error) => {
    throw refusal(`could not open ${path}: ${error.code}`, error);
  });
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(2), 0, 2, 0);
    if (bytesRead < 2) throw refusal(`${path} is empty; remove it`);
    return buffer.readUInt16BE();
  } finally {
    await file.close();
  }
}
