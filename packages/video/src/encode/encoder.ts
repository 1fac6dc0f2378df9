import type { IOType } from 'node:child_process';
import { extname, resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import type { RuntimeError } from '@hsdk/diagnostics';
import type { Destination, OutputFile } from '@hsdk/files';
import { FfmpegProcess } from '../ffmpeg/process.ts';
import type { ImageInfo } from '../image/spec.ts';
import { tokens } from '../tokens.ts';
import { type Container, containerOf } from './containers.ts';
import { frameHeader, setFrameTime, streamHeader } from './matroska.ts';
import { watchProcess } from './watchdog.ts';

/** How frames are compressed. The container follows from the file's extension. */
export interface EncodeOptions {
  /** ffmpeg's name of an encoder; the container's usual one unless given. */
  readonly codec?: string;
  /** ffmpeg's name of the stored pixel format; unless given, `'yuv420p'`, or a picture's own. */
  readonly pixelFormat?: string;
  /** Further arguments, placed last so that they win: `['-crf', '18']`. */
  readonly outputOptions?: readonly string[];
}

/** The files whose usual codec is H.264, HEVC or VP9. */
const modernFiles = /\.(mp4|m4v|f4v|mov|mkv|webm|mpd)$/i;

/** A filter and options. Some encoders take their tags from the frames, and some from the options. */
const bt709 =
  'scale=out_color_matrix=bt709:out_range=tv,setparams=colorspace=bt709 -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv';

/** The options that choose an encoder. */
function codecArgs(
  { codec, isPicture }: Container,
  { outputOptions = [] }: EncodeOptions,
): string[] {
  // Other encoders have presets too, by other names, and refuse this one.
  const preset = ['-preset', 'veryfast'];
  if (codec === undefined) return isPicture ? [] : preset;
  const args = ['-c:v', codec];
  if (/^(libx26|h264$|hevc$)|_qsv$/.test(codec)) args.push(...preset);
  // Theora would leave out a frame that is like the last.
  if (codec.includes('theora')) args.push('-g', '1');
  // These two would make do with 200 kbit/s, whatever the size.
  const quality = { mpeg2video: '3', libtheora: '7' }[codec];
  if (quality && !outputOptions.some((it) => /^-b(:v)?$/.test(it))) args.push('-q:v', quality);
  return args;
}

/** The options that say how pixels are stored. */
function colourArgs(
  path: string,
  image: ImageInfo,
  { codec, isPicture }: Container,
  options: EncodeOptions,
): string[] {
  const { pixelFormat = isPicture || image.dtype === 'u16' ? undefined : 'yuv420p' } = options;
  if (pixelFormat === undefined) return [];
  if (!/^(yuv4|nv)/.test(pixelFormat)) return ['-pix_fmt', pixelFormat];
  // Chroma at half resolution needs even sides. Padding keeps each pixel where it is.
  const odd = (image.width | image.height) & 1 && !pixelFormat.includes('444');
  const pad = odd ? 'pad=ceil(iw/2)*2:ceil(ih/2)*2,' : '';
  // Tagged, because players guess an untagged file's matrix from its size. Older codecs lose the
  // tags, and are decoded as BT.601.
  const keepsTags = codec ? /26[45]|hevc|vp9|av1|prores/.test(codec) : modernFiles.test(path);
  const colour = keepsTags ? bt709 : 'scale=out_color_matrix=bt601 -colorspace bt470bg';
  return `-vf ${pad}${colour} -pix_fmt ${pixelFormat}`.split(' ');
}

/** The unit of a file's times. With a fixed rate, the unit is one frame. */
function timeBase({ hasFixedRate, unitHz = 60_000 }: Container, frameNs: number): string {
  // 60000 is a multiple of the usual rates, and within what every encoder accepts.
  if (!hasFixedRate) return `1/${unitHz}`;
  for (const ticks of [1000, 1001]) {
    const rate = Math.round((ticks * 1e6) / frameNs);
    if (Math.abs((ticks * 1e6) / rate - frameNs) < 1) return `${ticks}/${rate * 1000}`;
  }
  return `${Math.round(frameNs / 1000)}/1000000`;
}

/** What an encoder writes. */
export interface EncoderOutput {
  /** The path as the user gave it, whose extension chooses the container. */
  readonly path: string;
  /** Without one, the bytes come out of the encoder's `stdout`. */
  readonly destination?: Destination & Partial<OutputFile>;
  /** Whether the run is stopping. An ffmpeg that is stuck is then killed. */
  readonly isStopping: () => boolean;
}

/** ffmpeg's name for an output, and what it gets as its stdout. */
function outputOf({ path, destination }: EncoderOutput): [url: string, stdout: number | IOType] {
  if (destination === undefined) return ['pipe:1', 'pipe'];
  // A path such as /dev/stdout would mean ffmpeg's own.
  if (destination.isFile === false && destination.fd !== undefined)
    return ['pipe:1', destination.fd];
  // A link may lead to a file with another extension.
  const isAlike = extname(destination.path) === extname(path);
  // Absolute, since a playlist would take the prefix for part of its segments' names.
  return [`file:${resolve(isAlike ? destination.path : path)}`, 'ignore'];
}

/** One ffmpeg that writes one file. */
export class Encoder {
  readonly #stdin: Writable;
  readonly #frameHeader: Buffer;
  /** Held back until the first frame: ffmpeg touches no file before it has read this. */
  #streamHeader: Buffer | undefined;
  #failed = false;
  /** Whether a frame, or the end of the file, is waiting for ffmpeg. */
  #isWaiting = false;
  #isStuck = false;
  #closed: Promise<boolean> | undefined;

  private constructor(
    private readonly output: EncoderOutput,
    private readonly child: FfmpegProcess,
    image: ImageInfo,
    frameNs: number,
  ) {
    this.#stdin = child.process.stdin as Writable;
    // A write's callback reports a broken pipe, and ffmpeg's exit says why it broke.
    this.#stdin.on('error', () => {});
    this.#frameHeader = frameHeader(image);
    this.#streamHeader = streamHeader(image, frameNs);
    const holdsUpStop = (): boolean => this.#isWaiting && output.isStopping();
    const unwatch = watchProcess(child.process.pid, holdsUpStop, () => {
      this.#isStuck = true;
      void child.kill();
    });
    void child.ended.then(unwatch);
  }

  /** Starts ffmpeg. `frameNs` is the nominal gap between frames. */
  static async open(
    output: EncoderOutput,
    image: ImageInfo,
    frameNs: number,
    options: EncodeOptions,
  ): Promise<Encoder> {
    const { path } = output;
    const [url, stdout] = outputOf(output);
    const container = containerOf(path, image, options);
    const args = [
      // With a queue, ffmpeg takes the next frame off the pipe while it encodes this one.
      ['-y', '-thread_queue_size', '4', '-probesize', '32', '-f', 'matroska', '-i', 'pipe:0'],
      ['-fps_mode', 'passthrough', '-enc_time_base', timeBase(container, frameNs)],
      codecArgs(container, options),
      container.args ?? [],
      colourArgs(path, image, container, options),
      [...(options.outputOptions ?? []), url],
    ];
    const child = await FfmpegProcess.start('ffmpeg', args.flat(), ['pipe', stdout, 'pipe']);
    return new Encoder(output, child, image, frameNs);
  }

  /** What ffmpeg writes, if the output has no destination. */
  get stdout(): Readable {
    return this.child.process.stdout as Readable;
  }

  /** Ends ffmpeg at once. */
  kill(): Promise<void> {
    return this.child.kill();
  }

  /** Hands one frame over, straight from `pixels`, which must not change until this resolves. */
  async write(pixels: Uint8Array, timeUs: number): Promise<void> {
    if (this.#streamHeader) this.#stdin.write(this.#streamHeader);
    this.#streamHeader = undefined;
    setFrameTime(this.#frameHeader, timeUs);
    this.#stdin.write(this.#frameHeader);
    this.#isWaiting = true;
    if (await new Promise((done) => this.#stdin.write(pixels, done))) {
      this.#failed = true;
      await this.child.ended;
      throw this.#failure();
    }
    this.#isWaiting = this.#closed !== undefined;
  }

  /**
   * Lets ffmpeg finish the file, and says whether there is one: with no frame there is none.
   * Only the first call reports a failure.
   */
  close(): Promise<boolean> {
    if (this.#closed) return this.#closed.catch(() => false);
    this.#closed = this.#end();
    return this.#closed;
  }

  async #end(): Promise<boolean> {
    if (this.#streamHeader || this.#failed) {
      await this.child.kill();
      return false;
    }
    this.#isWaiting = true;
    this.#stdin.end();
    // Some versions exit with 0 after they failed to write the file's end.
    const succeeded = await this.child.ended;
    if (!succeeded || /Error (writing|closing)/.test(this.child.errors)) throw this.#failure();
    return true;
  }

  #failure(): RuntimeError {
    const why = this.#isStuck ? ': ffmpeg was stuck, and held up the stop' : '';
    return this.child.failure(
      tokens.VIDEO_ENCODE_FAILED,
      `could not write ${this.output.path}${why}`,
    );
  }
}
