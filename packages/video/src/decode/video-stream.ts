import { setImmediate } from 'node:timers/promises';
import type { Result } from '@hsdk/diagnostics';
import {
  type Clock,
  Contract,
  type ExecutionContext,
  formatDuration,
  Inbox,
  Operator,
  Output,
  onNotified,
  type Rate,
  type RestartPolicy,
} from '@hsdk/graph';
import { bytesOf } from '@hsdk/tensor';
import { type StreamAddress, streamInput } from '../ffmpeg/input.ts';
import {
  type ImageForm,
  type ImageFormat,
  type ImageSpec,
  type ImageType,
  imageBytes,
  imageForm,
  imageType,
  type PixelFormat,
} from '../image/spec.ts';
import { checkInteger, checkNames } from '../options.ts';
import { Decoder } from './decoder.ts';
import { StreamClock } from './stream-clock.ts';

/** Options of a {@link VideoStream}. Frames are scaled to `width` and `height` if they differ. */
export interface VideoStreamOptions<F extends ImageFormat = PixelFormat>
  extends ImageSpec<F>,
    StreamAddress {
  /** The frame rate, from which the compiler sizes queues. It changes no frame and no time. */
  readonly rate?: Rate;
  /** How many frames may wait for a busy consumer before the oldest is dropped; 2 unless given. */
  readonly backlog?: number;
  /** Opens the source again when it fails, goes silent or ends. */
  readonly reconnect?: RestartPolicy;
}

/**
 * Emits the frames of a camera or a network stream. ffmpeg is never held back, so a slow consumer
 * gets recent frames and not ever older ones; `stats()` counts those dropped on the inbox.
 */
export class VideoStream<F extends ImageFormat = PixelFormat> extends Operator {
  readonly out: Output<ImageType<F>>;
  private readonly arrivals: Inbox<Uint8Array>;
  readonly #input: ReturnType<typeof streamInput>;
  readonly #form: ImageForm;
  #decoder: Decoder | undefined;
  #pumping: Promise<void> | undefined;
  /** Filled in turn: one for each frame that waits, one being read, and one being emitted. */
  #ring: Uint8Array[] | undefined;
  #count = 0;

  constructor(private readonly options: VideoStreamOptions<F>) {
    super();
    checkNames('VideoStream', options, [
      'source',
      'backlog',
      'timeout',
      'reconnect',
      'inputFormat',
      'inputOptions',
    ]);
    const { backlog = 2, rate } = options;
    checkInteger('backlog', backlog, 1, 1024);
    this.#input = streamInput(options);
    this.#form = imageForm(options);
    this.arrivals = new Inbox({ capacity: backlog, onFull: 'dropOldest' });
    this.out = new Output(imageType(options), { rate });
  }

  /** A live source may be a file too. */
  override inputFiles(): readonly string[] {
    return this.options.source.includes('://') ? [] : [this.options.source];
  }

  override contract(): Contract {
    const contract = new Contract().trigger(onNotified(this.arrivals));
    return this.options.reconnect ? contract.restartOnFailure(this.options.reconnect) : contract;
  }

  override async start(ctx: ExecutionContext): Promise<void> {
    const length = this.arrivals.capacity + 2;
    this.#ring ??= Array.from({ length }, () => new Uint8Array(imageBytes(this.#form)));
    this.#decoder = await Decoder.open(this.#input, this.#form);
    this.#pumping = this.#pump(this.#decoder, this.#ring, ctx.clock).catch((error) =>
      this.arrivals.fail(error),
    );
  }

  compute(): Result {
    const loan = this.out.allocateTensor().unwrap();
    bytesOf(loan.data).set(this.arrivals.receiveData().unwrap());
    return this.out.emit(loan);
  }

  override async stop(): Promise<void> {
    const decoder = this.#decoder;
    this.#decoder = undefined;
    await decoder?.close();
    await this.#pumping;
  }

  async #pump(decoder: Decoder, ring: Uint8Array[], clock: Clock): Promise<void> {
    const { timeout } = this.#input;
    let silent = false;
    let heard = 0;
    const watchdog = setTimeout(async () => {
      // If it was this thread that stood still, frames are waiting to be read.
      const before = heard;
      await setImmediate();
      if (heard !== before) return;
      silent = true;
      await decoder.close();
    }, timeout / 1e6);
    const times = new StreamClock();
    try {
      for (
        let stamp = await decoder.nextStamp();
        stamp !== undefined;
        stamp = await decoder.nextStamp()
      ) {
        heard++;
        watchdog.refresh();
        const pixels = ring[this.#count % ring.length];
        if (!(await decoder.read(pixels))) break;
        this.#count++;
        // This inbox makes room, so it refuses only once the run is stopping.
        if (!this.arrivals.push(pixels, times.place(stamp, clock.now())).ok) return;
        // A burst would otherwise overflow the backlog before the scheduler has had a turn.
        await setImmediate();
      }
    } finally {
      clearTimeout(watchdog);
    }
    if (this.#decoder !== decoder) return;
    if (silent)
      throw decoder.failure('VIDEO_STREAM_LOST', `gave no frame for ${formatDuration(timeout)}`);
    if (this.options.reconnect) throw decoder.failure('VIDEO_STREAM_LOST', 'ended');
    this.arrivals.close();
  }
}
