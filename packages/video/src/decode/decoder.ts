import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { type FilterOptions, filtersOf } from '../ffmpeg/filters.ts';
import type { FfmpegInput } from '../ffmpeg/input.ts';
import { openInput } from '../ffmpeg/open.ts';
import { type ImageFormat, type ImageInfo, type ImageSpec, imageInfo } from '../image/spec.ts';
import { type AudioSettings, type AudioSpec, audioSettings } from './audio.ts';
import { FrameSocket } from './frame-socket.ts';
import { SourceFormat } from './source-format.ts';
import { type SharedProcess, Track } from './track.ts';

/** What a file or a stream is decoded into. */
export interface DecodeOptions extends FilterOptions {
  /** Lets a grey source of over 8 bits be read in a format with fewer. */
  readonly reduceDepth?: boolean;
  /** Adds the output `audio`, with the source's first audio stream. */
  readonly audio?: AudioSpec | boolean;
}

/** The names of the options that every source takes. */
export const DECODE_OPTIONS = [
  'inputFormat',
  'inputOptions',
  'deinterlace',
  'filters',
  'reduceDepth',
  'audio',
] as const;

/** Checked {@link DecodeOptions}. */
export interface DecodeSettings {
  readonly image: ImageInfo;
  readonly filters: readonly string[];
  readonly reduceDepth: boolean;
  readonly audio: AudioSettings | undefined;
}

/** Checks a source's options. */
export function decodeSettings(options: DecodeOptions & ImageSpec<ImageFormat>): DecodeSettings {
  return {
    image: imageInfo(options),
    filters: filtersOf(options),
    reduceDepth: options.reduceDepth === true,
    audio: options.audio ? audioSettings(options.audio) : undefined,
  };
}

type Kind = 'video' | 'audio';

/** A capital V leaves out cover art. */
const STREAMS = { video: '0:V:0', audio: '0:a:0' };

/** The descriptors of a process's first and second track: its data, and its stamps. */
const DESCRIPTORS = [
  [1, 3],
  [4, 5],
];

/** Raw data carry no times, so filters print each frame's, in nanoseconds. Audio's begin with `a`. */
function printStamps(prefix: '' | 'a', descriptor: number): string[] {
  return [
    'settb=1/1000000000',
    'metadata=delete',
    'metadata=add:key=hsdk:value=1',
    `metadata=print:key=hsdk:direct=1:file=pipe\\\\:${descriptor}`,
  ].map((filter) => prefix + filter);
}

function videoArgs({ image, filters }: DecodeSettings, stamps: number): string[] {
  const chain = [...filters, ...printStamps('', stamps), `scale=${image.width}:${image.height}`];
  return [
    // Passing frames through neither repeats nor drops any.
    ['-fps_mode', 'passthrough', '-vf', chain.join(), '-pix_fmt', image.ffmpegName],
    // Threads would only hold raw frames back.
    ['-threads', '1', '-f', 'rawvideo'],
  ].flat();
}

function audioArgs({ sampleRate, channels, blockSize }: AudioSettings, stamps: number): string[] {
  const chain = [
    // Without a greatest gain, a mix to fewer channels of floats goes past full scale.
    'aresample=rematrix_maxval=1',
    `aformat=sample_fmts=flt:sample_rates=${sampleRate}:channel_layouts=${channels}c`,
    `asetnsamples=n=${blockSize}:p=0`,
    ...printStamps('a', stamps),
  ];
  return ['-af', chain.join(), '-f', 'f32le'];
}

function outputArgs(settings: DecodeSettings, kinds: readonly Kind[]): string[] {
  const decoded = kinds.flatMap((kind, index) => {
    const [data, stamps] = DESCRIPTORS[index];
    const args =
      kind === 'video'
        ? videoArgs(settings, stamps)
        : audioArgs(settings.audio as AudioSettings, stamps);
    // Unbuffered, a frame is one write and not many.
    return ['-map', STREAMS[kind], ...args, '-avioflags', 'direct', `pipe:${data}`];
  });
  if (settings.audio === undefined || kinds.length > 1) return decoded;
  // ffmpeg counts time from the earliest stream in use, so each process must use both.
  const other = kinds[0] === 'video' ? STREAMS.audio : STREAMS.video;
  return [...decoded, '-map', other, ...'-c copy -copyinkf -f null -'.split(' ')];
}

/** Starts one ffmpeg, and gives a track for each kind. Each must be read, or the other stalls. */
export async function openTracks(
  input: FfmpegInput,
  settings: DecodeSettings,
  kinds: readonly Kind[],
): Promise<Track[]> {
  const args = (inputArgs: readonly string[]): string[] => [
    ...['-nostdin', '-nostats', '-hide_banner'],
    // ffmpeg would take a pause of 10 s in a transport stream for a change of clock, and close it.
    ...['-dts_delta_threshold', '3600', ...inputArgs],
    ...outputArgs(settings, kinds),
  ];
  const sockets: FrameSocket[] = [];
  const ends: Socket[] = [];
  try {
    for (const _ of kinds) {
      const [socket, end] = await FrameSocket.pair();
      sockets.push(socket);
      ends.push(end);
    }
    const format = new SourceFormat(settings.reduceDepth);
    const outputs = [
      ends[0],
      'pipe',
      'pipe',
      ...(ends[1] ? [ends[1], 'pipe' as const] : []),
    ] as const;
    const child = await openInput('ffmpeg', input, args, outputs, (line) => format.readLine(line));
    const process: SharedProcess = { name: input.name, child, sockets, format, isClosed: false };
    const pipes = child.process.stdio as readonly unknown[];
    return sockets.map(
      (socket, index) => new Track(process, socket, pipes[DESCRIPTORS[index][1]] as Readable),
    );
  } catch (error) {
    for (const socket of sockets) socket.close();
    throw error;
  } finally {
    for (const end of ends) end.destroy();
  }
}
