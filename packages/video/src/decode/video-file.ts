import type { Result } from '@hsdk/diagnostics';
import {
  Contract,
  type Duration,
  type ExecutionContext,
  Operator,
  Output,
  onReady,
  onTimer,
  type Rate,
  type Time,
} from '@hsdk/graph';
import { bytesOf } from '@hsdk/tensor';
import { type FfmpegInput, fileInput, type OpenOptions, pathOf } from '../ffmpeg/input.ts';
import {
  type ImageForm,
  type ImageFormat,
  type ImageSpec,
  type ImageType,
  imageForm,
  imageType,
  type PixelFormat,
} from '../image/spec.ts';
import { checkChoice, checkNames } from '../options.ts';
import { Decoder } from './decoder.ts';

/** Options of a {@link VideoFile}. Frames are scaled to `width` and `height` if they differ. */
export interface VideoFileOptions<F extends ImageFormat = PixelFormat>
  extends ImageSpec<F>,
    OpenOptions {
  readonly path: string | URL;
  /** The frame rate, from which the compiler sizes queues. It changes no frame and no time. */
  readonly rate?: Rate;
  /** The file's length, as `probeVideo` gives it. It serves only to show progress. */
  readonly duration?: Duration;
  /** Whether a frame waits until the clock reaches its time (the default), or only for room. */
  readonly pace?: boolean;
  /** Starts again at the end, with times that go on rising. */
  readonly loop?: boolean;
  /** The absolute stamp of the file's beginning, to line it up with other recordings. */
  readonly epochNs?: bigint;
  /** If ffmpeg reported errors: at the file's end, `'fail'` the run (the default) or `'warn'`. */
  readonly onDamage?: 'fail' | 'warn';
}

/** The gap that is assumed after a file's only frame. */
const DEFAULT_GAP_NS = 40_000_000;

/** Emits every frame of a file, upright, stamped with the file's own times. */
export class VideoFile<F extends ImageFormat = PixelFormat> extends Operator {
  readonly out: Output<ImageType<F>>;
  readonly #input: FfmpegInput;
  readonly #form: ImageForm;
  #decoder!: Decoder;
  /** The time of the file's beginning in the present pass. */
  #origin: Time = 0;
  /** The time of the frame to come; after the last one, of where another would be. */
  #next: Time | undefined;
  #gap = DEFAULT_GAP_NS;

  constructor(private readonly options: VideoFileOptions<F>) {
    super();
    checkNames('VideoFile', options, [
      'path',
      'pace',
      'loop',
      'epochNs',
      'onDamage',
      'inputFormat',
      'inputOptions',
    ]);
    this.#input = fileInput(options.path, options);
    this.#form = imageForm(options);
    checkChoice('onDamage', options.onDamage ?? 'fail', ['fail', 'warn']);
    this.out = new Output(imageType(options), { rate: options.rate });
  }

  override contract(): Contract {
    return new Contract().trigger(this.options.pace === false ? onReady() : onTimer());
  }

  override async start(ctx: ExecutionContext): Promise<void> {
    const { epochNs } = this.options;
    if (epochNs !== undefined) this.#origin = ctx.clock.fromEpochNs(epochNs);
    // A file can stall too, on a pipe or a network drive, and a stop waits for the pending compute.
    ctx.signal.addEventListener('abort', () => this.stop(), { once: true });
    await this.#open(ctx);
  }

  async compute(ctx: ExecutionContext): Promise<Result | undefined> {
    const time = this.#next as Time;
    const loan = this.out.allocateTensor().unwrap();
    if (!(await this.#decoder.read(bytesOf(loan.data))) || ctx.signal.aborted) return;
    const emitted = this.out.emit(loan, time);
    const stamp = await this.#decoder.nextStamp();
    if (ctx.signal.aborted) return emitted;
    if (stamp === undefined) await this.#end(ctx, time);
    else {
      if (this.#origin + stamp > time) this.#gap = this.#origin + stamp - time;
      this.#schedule(ctx, stamp);
    }
    return emitted;
  }

  override inputFiles(): readonly string[] {
    return [pathOf(this.options.path)];
  }

  override fractionDone(): number | undefined {
    const { duration, loop } = this.options;
    return duration && !loop ? ((this.#next ?? 0) - this.#origin) / duration : undefined;
  }

  override async stop(): Promise<void> {
    await this.#decoder?.close();
  }

  /** Waits for the first frame, so that a file which cannot be read fails the start. */
  async #open(ctx: ExecutionContext): Promise<void> {
    this.#decoder = await Decoder.open(this.#input, this.#form);
    try {
      const stamp = await this.#decoder.nextStamp();
      if (ctx.signal.aborted) return await this.stop();
      if (stamp === undefined)
        throw this.#decoder.failure('VIDEO_DECODE_FAILED', 'holds no frames');
      if (this.#next !== undefined) this.#origin = this.#next - stamp;
      this.#schedule(ctx, stamp);
    } catch (error) {
      await this.stop();
      throw error;
    }
  }

  #schedule(ctx: ExecutionContext, stamp: number): void {
    this.#next = this.#origin + stamp;
    if (this.options.pace !== false) ctx.wakeAt(this.#next);
  }

  async #end(ctx: ExecutionContext, lastTime: Time): Promise<void> {
    if (this.#decoder.complaints) {
      const problem = 'is damaged, so frames may be missing or wrong';
      if (this.options.onDamage !== 'warn') {
        throw this.#decoder.failure(
          'VIDEO_FILE_DAMAGED',
          `${problem} (onDamage: 'warn' accepts that)`,
        );
      }
      ctx.log.warn(this.#decoder.failure('VIDEO_FILE_DAMAGED', problem).message);
    }
    await this.stop();
    this.#next = lastTime + this.#gap;
    if (this.options.loop) await this.#open(ctx);
    else ctx.complete();
  }
}
