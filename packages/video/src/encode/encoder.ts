import { extname } from 'node:path';
import type { Writable } from 'node:stream';
import type { RuntimeError } from '@hsdk/diagnostics';
import type { Destination, OutputFile } from '@hsdk/files';
import { Child } from '../ffmpeg/child.ts';
import type { ImageForm } from '../image/spec.ts';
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

const pictures = /\.(a?png|jpe?g|bmp|tiff?|gif|p[abgp]m)$/i;

/** The files whose usual codec is H.264, HEVC or VP9. */
const modernFiles = /\.(mp4|m4v|mov|mkv|webm|m?ts|h?26[45]|hevc)$/i;

/** A filter and options. Some encoders take their tags from the frames, and some from the options. */
const bt709 =
  'scale=out_color_matrix=bt709:out_range=tv,setparams=colorspace=bt709 -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv';

/** The options that choose an encoder. */
function codecArgs(path: string, options: EncodeOptions): string[] {
  // A transport stream's usual encoder, MPEG-2, cannot keep uneven times.
  const { codec = /\.m?ts$/i.test(path) ? 'libx264' : undefined } = options;
  // Other encoders have presets too, by other names, and refuse this one.
  const preset = ['-preset', 'veryfast'];
  if (codec === undefined) return pictures.test(path) ? [] : preset;
  return ['-c:v', codec, ...(/^(libx26|h264$|hevc$)|_qsv$/.test(codec) ? preset : [])];
}

/** The options that say how pixels are stored. */
function colourArgs(path: string, form: ImageForm, options: EncodeOptions): string[] {
  const { codec, pixelFormat = pictures.test(path) ? undefined : 'yuv420p' } = options;
  if (pixelFormat === undefined) return [];
  if (!/^(yuv4|nv)/.test(pixelFormat)) return ['-pix_fmt', pixelFormat];
  // Chroma at half resolution needs even sides. Padding keeps each pixel where it is.
  const odd = (form.width | form.height) & 1 && !pixelFormat.includes('444');
  const pad = odd ? 'pad=ceil(iw/2)*2:ceil(ih/2)*2,' : '';
  // Tagged, because players guess an untagged file's matrix from its size. Older codecs lose the
  // tags, and are decoded as BT.601.
  const keepsTags = codec ? /26[45]|hevc|vp9|av1|prores/.test(codec) : modernFiles.test(path);
  const colour = keepsTags ? bt709 : 'scale=out_color_matrix=bt601 -colorspace bt470bg';
  return `-vf ${pad}${colour} -pix_fmt ${pixelFormat}`.split(' ');
}

/** The unit of a file's times. A bare stream holds no times, and plays one frame in each unit. */
function timeBase(path: string, frameNs: number): string {
  if (/\.(h?26[45]|hevc|y4m)$/i.test(path)) return `1000/${Math.round(1e12 / frameNs)}`;
  // 60000 is a multiple of the usual rates, and within what every encoder accepts.
  return '1/60000';
}

/** What an encoder writes. */
export interface EncoderOutput {
  /** The path as the user gave it, whose extension chooses the container. */
  readonly path: string;
  readonly destination: Destination & Partial<OutputFile>;
  /** Whether the run is stopping. An ffmpeg that is stuck is then killed. */
  readonly isStopping: () => boolean;
}

/** ffmpeg's name for an output, and what it gets as its stdout. */
function outputOf({ path, destination }: EncoderOutput): [url: string, stdout: number | 'ignore'] {
  // A path such as /dev/stdout would mean ffmpeg's own.
  if (destination.isFile === false && destination.fd !== undefined)
    return ['pipe:1', destination.fd];
  // A link may lead to a file with another extension.
  const isAlike = extname(destination.path) === extname(path);
  return [`file:${isAlike ? destination.path : path}`, 'ignore'];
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
    private readonly child: Child,
    form: ImageForm,
    frameNs: number,
  ) {
    this.#stdin = child.process.stdin as Writable;
    // A write's callback reports a broken pipe, and ffmpeg's exit says why it broke.
    this.#stdin.on('error', () => {});
    this.#frameHeader = frameHeader(form);
    this.#streamHeader = streamHeader(form, frameNs);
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
    form: ImageForm,
    frameNs: number,
    options: EncodeOptions,
  ): Promise<Encoder> {
    const { path } = output;
    const [url, stdout] = outputOf(output);
    const args = [
      // With a queue, ffmpeg takes the next frame off the pipe while it encodes this one.
      ['-y', '-thread_queue_size', '4', '-probesize', '32', '-f', 'matroska', '-i', 'pipe:0'],
      ['-fps_mode', 'passthrough', '-enc_time_base', timeBase(path, frameNs)],
      codecArgs(path, options),
      colourArgs(path, form, options),
      [...(options.outputOptions ?? []), url],
    ];
    const child = await Child.start('ffmpeg', args.flat(), ['pipe', stdout, 'pipe']);
    return new Encoder(output, child, form, frameNs);
  }

  /** Hands one frame over, straight from `pixels`, which must not change until this resolves. */
  async write(pixels: Uint8Array, timeUs: number): Promise<void> {
    if (this.#streamHeader) this.#stdin.write(this.#streamHeader);
    this.#streamHeader = undefined;
    setFrameTime(this.#frameHeader, timeUs);
    this.#stdin.write(this.#frameHeader);
    this.#isWaiting = true;
    if (await new Promise((resolve) => this.#stdin.write(pixels, resolve))) {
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
    if (!succeeded || /Error (writing|closing)/.test(this.child.words)) throw this.#failure();
    return true;
  }

  #failure(): RuntimeError {
    const why = this.#isStuck ? ': ffmpeg was stuck, and held up the stop' : '';
    return this.child.failure('VIDEO_ENCODE_FAILED', `could not write ${this.output.path}${why}`);
  }
}
