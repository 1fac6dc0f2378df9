import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { formatDuration } from '@hsdk/graph';
import {
  type FfmpegInput,
  fileInput,
  type OpenOptions,
  type StreamAddress,
  streamInput,
} from './input.ts';
import { openInput } from './open.ts';
import { describe, type VideoInfo } from './report.ts';

/** Asks ffprobe what a file holds. */
export async function probeVideo(path: string | URL, options?: OpenOptions): Promise<VideoInfo> {
  return probe(fileInput(path, options));
}

/** Asks ffprobe what a camera or a network stream gives. */
export async function probeStream(address: StreamAddress): Promise<VideoInfo> {
  return probe(streamInput(address));
}

async function probe(input: FfmpegInput): Promise<VideoInfo> {
  const { name, timeout } = input;
  // The first frame is read too, because that is where a JPEG keeps its rotation.
  const query = '-select_streams V:0 -read_intervals %+#1 -show_streams -show_frames -show_format';
  const all = (args: readonly string[]): string[] => [...query.split(' '), '-of', 'json', ...args];
  const child = await openInput('ffprobe', input, all, ['pipe', 'pipe']);
  const watchdog = timeout && setTimeout(() => child.kill(), timeout / 1e6);
  const output = await text(child.process.stdout as Readable);
  const succeeded = await child.ended;
  clearTimeout(watchdog);
  if (timeout && child.process.killed) {
    throw child.failure('VIDEO_STREAM_LOST', `${name} gave nothing for ${formatDuration(timeout)}`);
  }
  if (!succeeded) throw child.failure('VIDEO_DECODE_FAILED', `could not open ${name}`);
  const info = describe(output);
  if (info === undefined) throw child.failure('VIDEO_DECODE_FAILED', `${name} holds no video`);
  return info;
}
