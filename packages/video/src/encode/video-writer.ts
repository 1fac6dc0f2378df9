import {
  type ExecutionContext,
  Input,
  Operator,
  type Rate,
  type TensorType,
  type Time,
} from '@hsdk/graph';
import { pathOf } from '../ffmpeg/input.ts';
import { type ImageForm, type ImageSpec, imageForm, imageType } from '../image/spec.ts';
import { checkArguments, checkNames, checkNoUrls, refuseOption } from '../options.ts';
import { type Destination, prepareDestination } from './destination.ts';
import { type EncodeOptions, Encoder } from './encoder.ts';

/** Options of a {@link VideoWriter}. */
export interface VideoWriterOptions extends ImageSpec, EncodeOptions {
  /** The file. Its extension chooses the container, and its folder is made if need be. */
  readonly path: string | URL;
  /** Whether a file that is already there may be replaced. That happens at the end of the stream. */
  readonly overwrite?: boolean;
  /** The nominal frame rate, which sets how long the last frame lasts; 30 Hz unless given. */
  readonly rate?: Rate;
}

/** The least gap between frames that every container can tell apart. */
const MIN_GAP_NS = 1_000_000;

/** Encodes frames into a file, spaced as their capture times are. However the run ends, it plays. */
export class VideoWriter extends Operator {
  /** So a replay runs it only when asked to. */
  static readonly writesFiles = true;
  readonly in: Input<TensorType<'u8'>>;
  readonly #path: string;
  readonly #form: ImageForm;
  readonly #frameNs: number;
  #destination!: Destination;
  #encoder: Encoder | undefined;
  /** The last frame's capture time and its place in the file, and what maps one to the other. */
  #lastTime: Time = Number.POSITIVE_INFINITY;
  #position = 0;
  #origin = 0;

  constructor(private readonly options: VideoWriterOptions) {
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
    this.in = new Input(imageType(options));
  }

  override async start(): Promise<void> {
    // After a restart, what is there is this run's own work.
    const overwrite = this.options.overwrite === true && this.#destination === undefined;
    this.#destination = await prepareDestination(this.#path, overwrite);
    this.#lastTime = Number.POSITIVE_INFINITY;
    this.#position = -this.#frameNs;
    this.#encoder = await Encoder.open(
      this.#destination.path,
      this.#form,
      this.#frameNs,
      this.options,
    );
  }

  async compute(ctx: ExecutionContext): Promise<void> {
    const time = ctx.activationTime;
    // A file's times only rise, so after a step back they go on from one frame later.
    if (time < this.#lastTime) this.#origin = time - (this.#position + this.#frameNs);
    this.#lastTime = time;
    this.#position = Math.max(time - this.#origin, this.#position + MIN_GAP_NS);
    const { data } = this.in.receiveData().unwrap();
    await this.#encoder?.write(data, Math.round(this.#position / 1000));
  }

  override async finish(): Promise<void> {
    if (await this.#close()) await this.#destination.commit();
  }

  override async stop(ctx: ExecutionContext): Promise<void> {
    const { path } = this.#destination;
    if (!(await this.#close()) || path === this.#path) return;
    ctx.log.warn(`the run ended early, so ${this.#path} is unchanged; its frames are in ${path}`);
  }

  /** Says whether this call finished a file. */
  async #close(): Promise<boolean> {
    const encoder = this.#encoder;
    this.#encoder = undefined;
    return (await encoder?.close()) === true;
  }
}
