import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { type Duration, formatDuration, hz, type Rate, seconds } from '@hsdk/graph';
import { Child } from './child.ts';
import {
  type FfmpegInput,
  fileInput,
  type OpenOptions,
  type StreamAddress,
  streamInput,
} from './input.ts';

/** What a source holds. Spread it into the options of the operator that reads the source. */
export interface VideoInfo {
  /** The size as a player shows it: upright, with square pixels. */
  readonly width: number;
  readonly height: number;
  /** The mean frame rate, if the source gives one. */
  readonly rate: Rate | undefined;
  /** The length, if the source gives one. */
  readonly duration: Duration | undefined;
}

interface WithSideData {
  readonly side_data_list?: readonly { readonly rotation?: number }[];
}

interface Report {
  readonly streams: readonly (WithSideData & {
    readonly width: number;
    readonly height: number;
    readonly sample_aspect_ratio?: string;
    readonly avg_frame_rate?: string;
    readonly r_frame_rate?: string;
  })[];
  readonly frames?: readonly WithSideData[];
  readonly format: { readonly duration?: string };
}

/** Asks ffprobe what a file holds. */
export async function probeVideo(path: string | URL, options?: OpenOptions): Promise<VideoInfo> {
  return probe(fileInput(path, options));
}

/** Asks ffprobe what a camera or a network stream gives. */
export async function probeStream(address: StreamAddress): Promise<VideoInfo> {
  return probe(streamInput(address));
}

async function probe({ name, args, timeout }: FfmpegInput): Promise<VideoInfo> {
  // The first frame is read too, because that is where a JPEG keeps its rotation.
  const query = '-select_streams V:0 -read_intervals %+#1 -show_streams -show_frames -show_format';
  const all = [...query.split(' '), '-of', 'json', ...args];
  const child = await Child.start('ffprobe', all, ['ignore', 'pipe', 'pipe']);
  const watchdog = timeout && setTimeout(() => child.kill(), timeout / 1e6);
  const output = await text(child.process.stdout as Readable);
  const succeeded = await child.ended;
  clearTimeout(watchdog);
  if (timeout && child.process.killed) {
    throw child.failure('VIDEO_STREAM_LOST', `${name} gave nothing for ${formatDuration(timeout)}`);
  }
  if (!succeeded) throw child.failure('VIDEO_DECODE_FAILED', `could not open ${name}`);
  const report: Report = JSON.parse(output);
  if (!report.streams[0]?.width)
    throw child.failure('VIDEO_DECODE_FAILED', `${name} holds no video`);
  return describe(report);
}

function describe({ streams: [stream], frames, format }: Report): VideoInfo {
  const sideData = [frames?.[0], stream].flatMap((it) => it?.side_data_list ?? []);
  const rotation = sideData.find((it) => it.rotation !== undefined)?.rotation ?? 0;
  const width = Math.round(stream.width * (ratio(stream.sample_aspect_ratio) ?? 1));
  const onItsSide = Math.abs(rotation) % 180 === 90;
  const rate = ratio(stream.avg_frame_rate) ?? ratio(stream.r_frame_rate);
  return {
    width: onItsSide ? stream.height : width,
    height: onItsSide ? width : stream.height,
    rate: rate === undefined ? undefined : hz(rate),
    duration: format.duration === undefined ? undefined : seconds(Number(format.duration)),
  };
}

/** Reads `30000/1001` or `16:15`. ffprobe writes a zero for what it does not know. */
function ratio(written = ''): number | undefined {
  const [above, below] = written.split(/[:/]/).map(Number);
  return above > 0 && below > 0 ? above / below : undefined;
}
