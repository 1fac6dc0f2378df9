import type { Destination } from '@hsdk/files';
import {
  type ExecutionContext,
  Input,
  Operator,
  type OperatorSpec,
  type Rate,
  type Time,
} from '@hsdk/graph';
import { bytesOf } from '@hsdk/tensor';
import { pathOf } from '../ffmpeg/input.ts';
import {
  type ImageForm,
  type ImageFormat,
  type ImageSpec,
  type ImageType,
  imageForm,
  imageType,
  type PixelFormat,
} from '../image/spec.ts';
import { checkArguments, checkNames, checkNoUrls, refuseOption } from '../options.ts';
import { openDestination } from './destination.ts';
import { type EncodeOptions, Encoder } from './encoder.ts';

/** Options of a {@link VideoWriter}. */
export interface VideoWriterOptions<F extends ImageFormat = PixelFormat>
  extends ImageSpec<F>,
    EncodeOptions {
  /** The file. Its extension chooses the container, and its folder is made if need be. */
  readonly path: string | URL;
  /** Whether a file that is already there may be replaced. That needs the stream's true end. */
  readonly overwrite?: boolean;
  /** The nominal frame rate, which sets how long the last frame lasts; 30 Hz unless given. */
  readonly rate?: Rate;
}

/** The least gap between frames that every container can tell apart. */
const MIN_GAP_NS = 1_000_000;

/** Encodes frames into a file, spaced as their capture times are. However the run ends, it plays. */
export class VideoWriter<F extends ImageFormat = PixelFormat> extends Operator {
  /** So a replay runs it only when asked to. */
  static readonly writesFiles = true;
  readonly in: Input<ImageType<F>>;
  readonly #path: string;
  readonly #form: ImageForm;
  readonly #frameNs: number;
  #destination: Destination | undefined;
  #encoder: Encoder | undefined;
  /** The last frame's capture time and its place in the file, and what maps one to the other. */
  #lastTime: Time = Number.POSITIVE_INFINITY;
  #position: number;
  #origin = 0;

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
    const perSecond = options.rate === undefined ? 30 : options.rate.hz;
    if (!(perSecond > 0 && perSecond <= 1000))
      refuseOption('rate', options.rate, 'hz(n), up to 1000');
    this.#path = pathOf(options.path);
    this.#form = imageForm(options);
    this.#frameNs = Math.round(1e9 / perSecond);
    this.#position = -this.#frameNs;
    this.in = new Input(imageType(options));
  }

  override setup(spec: OperatorSpec): void {
    spec.on('dispose', (ctx) => this.#close(ctx));
  }

  override async start(ctx: ExecutionContext): Promise<void> {
    // One ffmpeg serves through any restart, since few containers can be appended to.
    if (this.#encoder !== undefined) return;
    const path = this.#path;
    const overwrite = this.options.overwrite === true;
    this.#destination = openDestination(path, { overwrite, inputs: ctx.inputFiles });
    const output = { path, destination: this.#destination, isStopping: () => ctx.stopping };
    this.#encoder = await Encoder.open(output, this.#form, this.#frameNs, this.options);
  }

  async compute(ctx: ExecutionContext): Promise<void> {
    const time = ctx.activationTime;
    // A file's times only rise, so after a step back they go on from one frame later.
    if (time < this.#lastTime) this.#origin = time - (this.#position + this.#frameNs);
    this.#lastTime = time;
    this.#position = Math.max(time - this.#origin, this.#position + MIN_GAP_NS);
    const { data } = this.in.receiveData().unwrap();
    await this.#encoder?.write(bytesOf(data), Math.round(this.#position / 1000));
  }

  override async finish(ctx: ExecutionContext): Promise<void> {
    if ((await this.#encoder?.close()) && !ctx.cutShort) await this.#destination?.commit();
  }

  async #close(ctx: ExecutionContext): Promise<void> {
    try {
      await this.#encoder?.close();
    } finally {
      const notice = this.#destination?.keep();
      if (notice !== undefined) ctx.log.warn(notice);
    }
  }
}
