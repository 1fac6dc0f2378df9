import type { Destination } from '@hsdk/files';
import { type ExecutionContext, Input, Operator, type OperatorSpec, type Rate } from '@hsdk/graph';
import { bytesOf } from '@hsdk/tensor';
import { pathOf } from '../ffmpeg/input.ts';
import {
  type ImageFormat,
  type ImageInfo,
  type ImageSpec,
  type ImageType,
  imageInfo,
  imageType,
  type PixelFormat,
} from '../image/spec.ts';
import { checkArguments, checkNames, checkNoUrls, frameGapOf } from '../options.ts';
import { containerOf } from './containers.ts';
import { openDestination } from './destination.ts';
import { type EncodeOptions, Encoder } from './encoder.ts';
import { FrameTimes } from './frame-times.ts';

/** Options of a {@link VideoWriter}. */
export interface VideoWriterOptions<F extends ImageFormat = PixelFormat>
  extends ImageSpec<F>,
    EncodeOptions {
  /** The file. Its extension chooses the container, and its folder is made if need be. */
  readonly path: string | URL;
  /** Whether a file that is already there is replaced once the stream has reached its end. */
  readonly overwrite?: boolean;
  /** The nominal frame rate, which sets how long the last frame lasts, and every frame's time in a container with a fixed rate. */
  readonly rate?: Rate;
}

/** Encodes frames into a file, spaced as their capture times are. The file plays however the run ends. */
export class VideoWriter<F extends ImageFormat = PixelFormat> extends Operator {
  /** So a replay runs it only when asked to. */
  static readonly writesFiles = true;
  /** The frames to encode. */
  readonly in: Input<ImageType<F>>;
  readonly #path: string;
  readonly #image: ImageInfo;
  #frameTimes: FrameTimes | undefined;
  #destination: Destination | undefined;
  #encoder: Encoder | undefined;
  /** The first frame, while it waits for the second to give the file's rate. */
  #held: Uint8Array | undefined;

  constructor(private readonly options: VideoWriterOptions<F>) {
    super();
    checkNames('VideoWriter', options, [
      'path',
      'overwrite',
      'codec',
      'pixelFormat',
      'outputOptions',
    ]);
    checkArguments('outputOptions', options.outputOptions);
    checkNoUrls('outputOptions', options.outputOptions);
    frameGapOf(options.rate);
    this.#path = pathOf(options.path);
    this.#image = imageInfo(options);
    this.in = new Input(imageType(options));
  }

  override setup(spec: OperatorSpec): void {
    spec.on('dispose', (ctx) => this.#close(ctx));
  }

  override async start(ctx: ExecutionContext): Promise<void> {
    // One ffmpeg serves through any restart, since few containers can be appended to.
    if (this.#destination !== undefined) return;
    const { rate, overwrite } = this.options;
    const container = containerOf(this.#path, this.#image, this.options);
    this.#frameTimes = new FrameTimes(this.#path, container, rate && Math.round(1e9 / rate.hz));
    this.#destination = openDestination(this.#path, {
      overwrite: overwrite === true,
      inputs: ctx.inputFiles,
    });
    if (!this.#frameTimes.awaitsRate) await this.#open(ctx);
  }

  async compute(ctx: ExecutionContext): Promise<void> {
    const frameTimes = this.#frameTimes as FrameTimes;
    const position = frameTimes.place(ctx.activationTime, ctx.log);
    const pixels = bytesOf(this.in.receiveData().unwrap().data);
    if (frameTimes.awaitsRate) this.#held = pixels.slice();
    else
      await (this.#encoder ?? (await this.#open(ctx))).write(pixels, Math.round(position / 1000));
  }

  override async finish(ctx: ExecutionContext): Promise<void> {
    if ((await this.#end(ctx)) && !ctx.cutShort) await this.#destination?.commit();
  }

  async #open(ctx: ExecutionContext): Promise<Encoder> {
    const held = this.#held;
    this.#held = undefined;
    const destination = this.#destination as Destination;
    const output = { path: this.#path, destination, isStopping: () => ctx.stopping };
    const { frameNs } = this.#frameTimes as FrameTimes;
    this.#encoder = await Encoder.open(output, this.#image, frameNs, this.options);
    if (held) await this.#encoder.write(held, 0);
    return this.#encoder;
  }

  /** Finishes the file, and says whether there is one. */
  async #end(ctx: ExecutionContext): Promise<boolean | undefined> {
    if (this.#held) await this.#open(ctx);
    return this.#encoder?.close();
  }

  async #close(ctx: ExecutionContext): Promise<void> {
    try {
      await this.#end(ctx);
    } finally {
      const notice = this.#destination?.keep();
      if (notice !== undefined) ctx.log.warn(notice);
    }
  }
}
