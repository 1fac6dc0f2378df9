import type { IOType } from 'node:child_process';
import type { Stream } from 'node:stream';
import type { FfmpegInput } from './input.ts';
import { FfmpegProcess, type LogOptions } from './process.ts';
import { scriptFor } from './script.ts';

/**
 * Starts a program that reads `input`.
 *
 * @param argsAround Gives all the arguments, from those that open the input.
 * @param outputs The descriptors from stdout on.
 */
export async function openInput(
  program: 'ffmpeg' | 'ffprobe',
  { args, url, stdin }: FfmpegInput,
  argsAround: (inputArgs: readonly string[]) => string[],
  outputs: readonly (IOType | Stream)[],
  onVerbose?: LogOptions['onVerbose'],
): Promise<FfmpegProcess> {
  const script = url && (await scriptFor(url));
  const all = argsAround([...args, ...(script?.args ?? [])]);
  const fed = script?.text ?? stdin;
  const stdio = [fed === undefined ? 'ignore' : 'pipe', ...outputs] as const;
  const child = await FfmpegProcess.start(program, all, [...stdio], {
    url: url?.source,
    onVerbose,
  });
  // If the pipe breaks, the program's exit says why.
  child.process.stdin?.on('error', () => {}).end(fed);
  return child;
}
