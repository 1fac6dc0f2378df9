import type { Writable } from 'node:stream';
import type { RuntimeError } from '@hsdk/diagnostics';
import { Child } from '../ffmpeg/child.ts';
import type { ImageForm } from '../image/spec.ts';
import { frameHeader, setFrameTime, streamHeader } from './matroska.ts';

/** How frames are compressed. The container follows from the file's extension. */
export interface EncodeOptions {
  /** ffmpeg's name of an encoder; the container's usual one unless given. */
  readonly codec?: string;
  /** ffmpeg's name of the stored pixel format; `'yuv420p'`, which every player takes, unless given. */
  readonly pixelFormat?: string;
  /** Further arguments, placed last so that they win: `['-crf', '18']`. */
  readonly outputOptions?: readonly string[];
}

/** The options that say how pixels are stored. */
function colourArgs(form: ImageForm, pixelFormat: string): string[] {
  if (!/^(yuv4|nv)/.test(pixelFormat)) return ['-pix_fmt', pixelFormat];
  // Chroma at half resolution needs even sides. Padding keeps each pixel where it is.
  const odd = (form.width | form.height) & 1 && !pixelFormat.includes('444');
  const pad = odd ? 'pad=ceil(iw/2)*2:ceil(ih/2)*2,' : '';
  // Tagged, because players guess an untagged file's matrix from its size.
  const tags = '-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv';
  return [
    '-vf',
    `${pad}scale=out_color_matrix=bt709:out_range=tv`,
    '-pix_fmt',
    pixelFormat,
    ...tags.split(' '),
  ];
}

/** The unit of a file's times. A bare stream holds no times, and plays one frame in each unit. */
function timeBase(path: string, frameNs: number): string {
  if (/\.(h?26[45]|hevc|y4m)$/i.test(path)) return `1000/${Math.round(1e12 / frameNs)}`;
  // 60000 is a multiple of the usual rates, and within what every encoder accepts.
  return '1/60000';
}

/** One ffmpeg that writes one file. */
export class Encoder {
  readonly #stdin: Writable;
  readonly #frameHeader: Buffer;
  /** Held back until the first frame: ffmpeg touches no file before it has read this. */
  #streamHeader: Buffer | undefined;
  #failed = false;

  private constructor(
    private readonly path: string,
    private readonly child: Child,
    form: ImageForm,
    frameNs: number,
  ) {
    this.#stdin = child.process.stdin as Writable;
    // A write's callback reports a broken pipe, and ffmpeg's exit says why it broke.
    this.#stdin.on('error', () => {});
    this.#frameHeader = frameHeader(form);
    this.#streamHeader = streamHeader(form, frameNs);
  }

  /** Starts a file, replacing any that is there. `frameNs` is the nominal gap between frames. */
  static async open(
    path: string,
    form: ImageForm,
    frameNs: number,
    options: EncodeOptions,
  ): Promise<Encoder> {
    // A transport stream's usual encoder, MPEG-2, cannot keep uneven times.
    const { codec = /\.m?ts$/i.test(path) ? 'libx264' : undefined } = options;
    const { pixelFormat = 'yuv420p', outputOptions = [] } = options;
    const args = [
      // With a queue, ffmpeg takes the next frame off the pipe while it encodes this one.
      ['-y', '-thread_queue_size', '4', '-probesize', '32', '-f', 'matroska', '-i', 'pipe:0'],
      ['-fps_mode', 'passthrough', '-enc_time_base', timeBase(path, frameNs)],
      codec === undefined ? [] : ['-c:v', codec],
      ['-preset', 'veryfast', ...colourArgs(form, pixelFormat), ...outputOptions, `file:${path}`],
    ];
    const child = await Child.start('ffmpeg', args.flat(), ['pipe', 'ignore', 'pipe']);
    return new Encoder(path, child, form, frameNs);
  }

  /** Hands one frame over, straight from `pixels`, which must not change until this resolves. */
  async write(pixels: Uint8Array, timeUs: number): Promise<void> {
    if (this.#streamHeader) this.#stdin.write(this.#streamHeader);
    this.#streamHeader = undefined;
    setFrameTime(this.#frameHeader, timeUs);
    this.#stdin.write(this.#frameHeader);
    if (!(await new Promise((resolve) => this.#stdin.write(pixels, resolve)))) return;
    this.#failed = true;
    await this.child.ended;
    throw this.#failure();
  }

  /** Lets ffmpeg finish the file, and says whether there is one: with no frame there is none. */
  async close(): Promise<boolean> {
    if (this.#streamHeader || this.#failed) {
      await this.child.kill();
      return false;
    }
    this.#stdin.end();
    // Some versions exit with 0 after they failed to write the file's end.
    const succeeded = await this.child.ended;
    if (!succeeded || /Error (writing|closing)/.test(this.child.words)) throw this.#failure();
    return true;
  }

  #failure(): RuntimeError {
    return this.child.failure('VIDEO_ENCODE_FAILED', `could not write ${this.path}`);
  }
}
