import type { IOType } from 'node:child_process';
import type { Stream } from 'node:stream';
import { Child } from './child.ts';
import type { FfmpegInput } from './input.ts';
import { scriptFor } from './script.ts';

/**
 * Starts a program that reads `input`.
 *
 * @param argsAround Gives all the arguments, from those that open the input.
 * @param outputs The descriptors from stdout on.
 */
export async function openInput(
  program: 'ffmpeg' | 'ffprobe',
  { args, url }: FfmpegInput,
  argsAround: (inputArgs: readonly string[]) => string[],
  outputs: readonly (IOType | Stream)[],
): Promise<Child> {
  if (url === undefined) return Child.start(program, argsAround(args), ['ignore', ...outputs]);
  const script = await scriptFor(url.source, url.defaults, url.args);
  const all = argsAround([...args, ...script.args]);
  const child = await Child.start(program, all, ['pipe', ...outputs], url.source);
  // If the pipe breaks, the program's exit says why.
  child.process.stdin?.on('error', () => {}).end(script.text);
  return child;
}
