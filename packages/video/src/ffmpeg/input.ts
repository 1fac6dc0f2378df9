import { fileURLToPath } from 'node:url';
import { hideUrlsIn } from '@hsdk/diagnostics';
import { type Duration, seconds } from '@hsdk/graph';
import { checkArguments, checkNoUrls, checkText, refuseOption } from '../options.ts';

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

/** A source as ffmpeg and ffprobe take it. */
export interface FfmpegInput {
  /** What messages call it. */
  readonly name: string;
  readonly args: readonly string[];
  /** A source that may hold credentials, and how to open it. None of it is in `args`. */
  readonly url?: {
    readonly source: string;
    readonly defaults: Readonly<Record<string, string>>;
    readonly args: readonly string[];
  };
  /** How long a live source may stay silent. */
  readonly timeout?: Duration;
}

/** A path given as text or as a `file:` URL. */
export function pathOf(path: string | URL): string {
  if (/^[a-z][a-z\d+]+:\/\//i.test(`${path}`) && (path as URL).protocol !== 'file:') {
    refuseOption('path', `${path}`, 'a file; only the source of a VideoStream may be a URL');
  }
  const text = path instanceof URL ? fileURLToPath(path) : path;
  checkText('path', text);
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

/** A live source, opened so that frames come out as early as they can. */
export function streamInput(address: StreamAddress): FfmpegInput & { readonly timeout: Duration } {
  const { source, timeout = seconds(10) } = address;
  checkText('source', source);
  if (!(timeout >= 1e6 && timeout <= seconds(1000))) {
    refuseOption('timeout', timeout, 'a duration from ms(1) to seconds(1000)');
  }
  // ffmpeg's own limit is longer than ours: it is there to end an ffmpeg whose parent was killed.
  const limitUs = `${Math.round((2 * timeout) / 1000)}`;
  const network: Record<string, string> = /^rtsps?:/i.test(source)
    ? // UDP loses packets whenever a buffer overflows, and a lost packet smears many frames.
      { rtsp_transport: 'tcp', allowed_media_types: 'video', timeout: limitUs }
    : source.includes('://')
      ? { rw_timeout: limitUs }
      : {};
  const defaults = { ...network, fpsprobesize: '0' };
  // Frame threads would hold back a frame each.
  const prompt = ['-thread_type', 'slice'];
  const args = openArgs(address);
  const name = hideUrlsIn(source) as string;
  if (name !== source || hideUrlsIn(args) !== args) {
    if (/[\0\r\n]/.test(source)) refuseOption('source', source, 'one line');
    return { name, timeout, args: prompt, url: { source, defaults, args } };
  }
  const flags = Object.entries(defaults).flatMap(([option, value]) => [`-${option}`, value]);
  return { name, timeout, args: [...flags, ...prompt, ...args, '-i', source] };
}
