import { fileURLToPath } from 'node:url';
import { hideUrlsIn } from '@hsdk/diagnostics';
import { type Duration, seconds } from '@hsdk/graph';
import { check, checkArguments, checkNoUrls } from '../options.ts';

/** How ffmpeg opens a source. */
export interface OpenOptions {
  /** ffmpeg's `-f`, for a source that it cannot recognise: `'avfoundation'`, `'dshow'`, `'lavfi'`. */
  readonly inputFormat?: string;
  /** Further arguments, placed before ffmpeg's `-i`: `['-video_size', '1280x720']`. */
  readonly inputOptions?: readonly string[];
}

/** Where a live source is, and how to open it. */
export interface StreamAddress extends OpenOptions {
  /** A URL (`rtsp://…`), a device (`/dev/video0`), or whatever `inputFormat` takes. */
  readonly source: string;
  /** How long it may stay silent, connecting included; 10 s unless given. */
  readonly timeout?: Duration;
}

/** A source that may hold credentials, and how to open it. */
export interface HiddenUrl {
  readonly source: string;
  /** Options of the source that `args` may override. */
  readonly defaults: Readonly<Record<string, string>>;
  readonly args: readonly string[];
  readonly hasAudio: boolean;
}

/** A source as ffmpeg and ffprobe take it. */
export interface FfmpegInput {
  /** What messages call it. */
  readonly name: string;
  readonly args: readonly string[];
  /** None of it is in `args`. */
  readonly url?: HiddenUrl;
  /** What `args` have the program read from `pipe:0`. */
  readonly stdin?: string | Uint8Array;
  /** How long a live source may stay silent. */
  readonly timeout?: Duration;
}

/** A live source as ffmpeg and ffprobe take it. */
export interface LiveInput extends FfmpegInput {
  readonly timeout: Duration;
  /** Whether ffmpeg makes the frames itself, so that their count is a true clock. */
  readonly isSynthetic: boolean;
}

/** A path given as text or as a `file:` URL. */
export function pathOf(path: string | URL): string {
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(`${path}`) && (path as URL).protocol !== 'file:') {
    check.refuse('path', `${path}`, 'a file; only the source of a VideoStream may be a URL');
  }
  const text = path instanceof URL ? fileURLToPath(path) : path;
  check.text('path', text);
  return text;
}

function openArgs({ inputFormat, inputOptions = [] }: OpenOptions): string[] {
  checkArguments('inputOptions', inputOptions);
  return [...(inputFormat === undefined ? [] : ['-f', inputFormat]), ...inputOptions].map(String);
}

/** A file. The prefix keeps a name with a colon or a leading dash from meaning anything else. */
export function fileInput(path: string | URL, options: OpenOptions = {}): FfmpegInput {
  const name = pathOf(path);
  const args = openArgs(options);
  checkNoUrls('inputOptions', args);
  return { name, args: [...args, '-i', `file:${name}`] };
}

/** A live source, opened so that frames come out as early as they can, unless `isBrief` is false. */
export function streamInput(
  address: StreamAddress & { readonly audio?: unknown },
  isBrief = true,
): LiveInput {
  const { source, timeout = seconds(10) } = address;
  check.text('source', source);
  if (!(timeout >= 1e6 && timeout <= seconds(1000))) {
    check.refuse('timeout', timeout, 'a duration from ms(1) to seconds(1000)');
  }
  const hasAudio = Boolean(address.audio);
  const defaults = {
    ...protocolDefaults(source, timeout, hasAudio),
    fpsprobesize: '0',
    // ffmpeg would spend five seconds looking for further streams. RTMP's may well start apart.
    ...(isBrief &&
      /^(?!rt[sm]p)[\w+]+:\/\/|\.sdp$/i.test(source) && {
        analyzeduration: hasAudio ? '300000' : '100000',
      }),
  };
  // Frame threads would hold back a frame each.
  const prompt = ['-thread_type', 'slice'];
  const args = openArgs(address);
  const name = hideUrlsIn(source) as string;
  const isSynthetic = args.includes('lavfi');
  if (name !== source || hideUrlsIn(args) !== args) {
    if (/[\0\r\n]/.test(source)) check.refuse('source', source, 'one line');
    return { name, timeout, isSynthetic, args: prompt, url: { source, defaults, args, hasAudio } };
  }
  const flags = Object.entries(defaults).flatMap(([option, value]) => [`-${option}`, value]);
  return { name, timeout, isSynthetic, args: [...flags, ...prompt, ...args, '-i', source] };
}

function protocolDefaults(
  source: string,
  timeout: Duration,
  hasAudio: boolean,
): Record<string, string> {
  // ffmpeg's own limit is longer than ours: it is there to end an ffmpeg whose parent was killed.
  const limitUs = `${Math.round((2 * timeout) / 1000)}`;
  if (/^rtsps?:/i.test(source)) {
    const allowed = hasAudio ? 'video+audio' : 'video';
    // UDP loses packets whenever a buffer overflows, and a lost packet smears many frames.
    return { rtsp_transport: 'tcp', allowed_media_types: allowed, timeout: limitUs };
  }
  // RTP's demuxer opens its sockets itself, has a limit of its own, and refuses another.
  if (/^rtp:/i.test(source)) return {};
  if (source.includes('://')) return { rw_timeout: limitUs };
  return /\.sdp$/i.test(source) ? { protocol_whitelist: 'file,udp,rtp' } : {};
}
