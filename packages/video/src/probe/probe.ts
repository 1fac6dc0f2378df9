import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { formatDuration, type Rate } from '@hsdk/graph';
import { findSequence } from '../decode/find-sequence.ts';
import type { SequencePart } from '../decode/sequence.ts';
import { type FilterOptions, filtersOf } from '../ffmpeg/filters.ts';
import {
  type FfmpegInput,
  fileInput,
  type OpenOptions,
  type StreamAddress,
  streamInput,
} from '../ffmpeg/input.ts';
import { openInput } from '../ffmpeg/open.ts';
import type { FfmpegProcess } from '../ffmpeg/process.ts';
import { tokens } from '../tokens.ts';
import { oncePerProcess } from './once.ts';
import { describe, describeY4m, type VideoInfo } from './report.ts';

/**
 * Asks ffprobe what a file, or a folder or glob of images, holds. Given `filters`, it gives the size
 * and rate that come out of them. `rate` is that of a folder or glob.
 */
export async function probeVideo(
  path: string | URL,
  options: OpenOptions & FilterOptions & { readonly rate?: Rate } = {},
): Promise<VideoInfo> {
  const file = fileInput(path, options);
  const sequence = await findSequence(path, options);
  const input = sequence ? ((await sequence.parts().next()).value as SequencePart).input : file;
  const info = await probe(input);
  const { duration, rate } = sequence ?? info;
  return options.filters === undefined
    ? { ...info, rate, duration }
    : { ...(await probeFiltered(input, options)), duration };
}

/**
 * Asks ffprobe what a camera or a network stream gives. The workers of a graph's partitions get the
 * answer, or the failure, of the thread that started them, and leave the source alone.
 */
export async function probeStream(address: StreamAddress & FilterOptions): Promise<VideoInfo> {
  const input = streamInput(address);
  return oncePerProcess(JSON.stringify([input, filtersOf(address)]), async () => {
    if (address.filters !== undefined) return probeFiltered(input, address);
    const isLive = !input.isSynthetic;
    const { info } = await ask(input, isLive);
    // A brief look may end before the first key frame, which holds the size.
    return info ?? probe(streamInput(address, false), isLive);
  });
}

async function probe(input: FfmpegInput, isLive = false): Promise<VideoInfo> {
  const { info, child } = await ask(input, isLive);
  if (info === undefined)
    throw child.failure(tokens.VIDEO_DECODE_FAILED, `${input.name} holds no video`);
  return info;
}

async function ask(
  input: FfmpegInput,
  isLive: boolean,
): Promise<{ info: VideoInfo | undefined; child: FfmpegProcess }> {
  // The first frame is read too, because that is where a JPEG keeps its rotation.
  const query = '-select_streams V:0 -read_intervals %+#1 -show_streams -show_frames -show_format';
  const all = (args: readonly string[]): string[] => [...query.split(' '), '-of', 'json', ...args];
  const child = await openInput('ffprobe', input, all, ['pipe', 'pipe']);
  return { info: describe(await outputOf(child, input), isLive), child };
}

/** ffprobe runs no filters, so ffmpeg makes one frame. */
async function probeFiltered(input: FfmpegInput, options: FilterOptions): Promise<VideoInfo> {
  const all = (args: readonly string[]): string[] => [
    ...['-nostdin', ...args, '-map', '0:V:0', '-vf', [...filtersOf(options), 'format=gray'].join()],
    ...'-frames:v 1 -f yuv4mpegpipe pipe:1'.split(' '),
  ];
  const child = await openInput('ffmpeg', input, all, ['pipe', 'pipe']);
  const info = describeY4m(await outputOf(child, input));
  if (info === undefined)
    throw child.failure(
      tokens.VIDEO_DECODE_FAILED,
      `${input.name} gives no frame through its filters`,
    );
  return info;
}

async function outputOf(child: FfmpegProcess, { name, timeout }: FfmpegInput): Promise<string> {
  const watchdog = timeout && setTimeout(() => child.kill(), timeout / 1e6);
  const output = await text(child.process.stdout as Readable);
  const succeeded = await child.ended;
  clearTimeout(watchdog);
  const advice = timeout
    ? '; to start without it, give width and height in place of probeStream'
    : '';
  if (timeout && child.process.killed) {
    throw child.failure(
      tokens.VIDEO_STREAM_LOST,
      `${name} gave nothing for ${formatDuration(timeout)}${advice}`,
    );
  }
  if (!succeeded)
    throw child.failure(tokens.VIDEO_DECODE_FAILED, `could not open ${name}${advice}`);
  return output;
}
