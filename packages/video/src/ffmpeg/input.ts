import { fileURLToPath } from 'node:url';
import { type Duration, seconds } from '@hsdk/graph';
import { checkArguments, checkText, refuseOption } from '../options.ts';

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
  /** How long a live source may stay silent. */
  readonly timeout?: Duration;
}

/** A path given as text or as a `file:` URL. */
export function pathOf(path: string | URL): string {
  const text = path instanceof URL ? fileURLToPath(path) : path;
  checkText('path', text);
  return text;
}

function openArgs({ inputFormat, inputOptions = [] }: OpenOptions): string[] {
  checkArguments('inputOptions', inputOptions);
  return [...(inputFormat === undefined ? [] : ['-f', inputFormat]), ...inputOptions];
}

/** A file. The prefix keeps a name with a colon or a leading dash from meaning anything else. */
export function fileInput(path: string | URL, options: OpenOptions = {}): FfmpegInput {
  const name = pathOf(path);
  if (/^[a-z]{2,}:\/\//i.test(name)) {
    refuseOption(
      'path',
      `${name.split(':')[0]}://…`,
      'a file; give a URL as the source of a VideoStream',
    );
  }
  return { name, args: [...openArgs(options), '-i', `file:${name}`] };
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
  const network = /^rtsps?:/i.test(source)
    ? // UDP loses packets whenever a buffer overflows, and a lost packet smears many frames.
      ['-rtsp_transport', 'tcp', '-allowed_media_types', 'video', '-timeout', limitUs]
    : source.includes('://')
      ? ['-rw_timeout', limitUs]
      : [];
  // Frame threads would hold back a frame each.
  const prompt = ['-thread_type', 'slice', '-fpsprobesize', '0'];
  return {
    name: source,
    timeout,
    args: [...network, ...prompt, ...openArgs(address), '-i', source],
  };
}
