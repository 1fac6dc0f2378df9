import { setTimeout } from 'node:timers/promises';
import type { Logger } from '@hsdk/diagnostics';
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
  type StructType,
  seconds,
  type TensorType,
  type Time,
  t,
} from '@hsdk/graph';
import { bytesOf } from '@hsdk/tensor';
import { type LiveInput, type StreamAddress, streamInput } from '../ffmpeg/input.ts';
import {
  type ImageFormat,
  type ImageSpec,
  type ImageType,
  imageType,
  type PixelFormat,
} from '../image/spec.ts';
import { check, checkNames } from '../options.ts';
import { audioOutput } from './audio.ts';
import { type Arrival, Backlog } from './backlog.ts';
import { Connection, type FrameListener } from './connection.ts';
import {
  DECODE_OPTIONS,
  type DecodeOptions,
  type DecodeSettings,
  decodeSettings,
} from './decoder.ts';
import { backoffOf, type ReconnectPolicy, reconnectPolicy } from './reconnect.ts';

/** Options of a {@link VideoStream}. Frames are scaled to `width` and `height` if they differ. */
export interface VideoStreamOptions<F extends ImageFormat = PixelFormat>
  extends ImageSpec<F>,
    StreamAddress,
    DecodeOptions {
  /** The frame rate, from which the compiler sizes queues. It changes no frame and no time. */
  readonly rate?: Rate;
  /** How many frames may wait for a busy consumer before the oldest is dropped; 2 unless given. */
  readonly backlog?: number;
  /**
   * Opens the source again when it fails, goes silent or ends: for ever, unless given `attempts`.
   * Left out, that holds only for a failure or silence after the first frame. `false` never does.
   */
  readonly reconnect?: ReconnectPolicy | boolean;
}

/** Whether a live source gives frames, and how many outages it has had, a present one included. */
export const StreamStatus: StructType<
  'StreamStatus',
  { connected: typeof t.bool; outages: typeof t.u32 }
> = t.struct('StreamStatus', { connected: t.bool, outages: t.u32 });

/** The sound that one activation may emit, so that it keeps up beside a slow consumer of frames. */
const SOUND_BURST_SECONDS = 2;
const MAX_BURST_BLOCKS = 128;
/** A healthy run drops a few frames too, as while a model warms up. */
const FIRST_WARNING_DROPS = 100;
/** A pause is logged once it has lasted this long, and a fifth of the timeout, and three frames. */
const MIN_PAUSE = seconds(2);

/**
 * Emits the frames of a camera or a network stream. ffmpeg is never held back, so a slow consumer
 * gets recent frames and not ever older ones; `stats()` counts those dropped on the inbox.
 */
export class VideoStream<F extends ImageFormat = PixelFormat> extends Operator {
  /** The frames. */
  readonly out: Output<ImageType<F>>;
  /** A sample with the first frame, and one at each loss and return. */
  readonly status: Output<typeof StreamStatus> = new Output(StreamStatus);
  /** Blocks of sound, stamped with their first sample's time. Only there with the option `audio`. */
  readonly audio!: Output<TensorType<'f32'>>;
  private readonly arrivals: Inbox<Arrival>;
  readonly #input: LiveInput;
  readonly #settings: DecodeSettings;
  readonly #policy: Required<RestartPolicy> | undefined;
  #backlog!: Backlog;
  #connection: Connection | undefined;
  #stopper = new AbortController();
  #watching: Promise<void> | undefined;
  /** Undefined until the first frame or failure. */
  #isConnected: boolean | undefined;
  #outages = 0;
  /** When the present pause or outage began. */
  #lostAt: Time | undefined;
  /** The attempts to reconnect since the last frame. */
  #attempts = 0;
  #nextWarningDrops = FIRST_WARNING_DROPS;

  constructor(private readonly options: VideoStreamOptions<F>) {
    super();
    checkNames('VideoStream', options, [
      'source',
      'backlog',
      'timeout',
      'reconnect',
      ...DECODE_OPTIONS,
    ]);
    const { backlog = 2, rate, reconnect } = options;
    check.integer('backlog', backlog, 1, 1024);
    this.#input = streamInput(options);
    this.#settings = decodeSettings(options);
    this.#policy = reconnect === false ? undefined : reconnectPolicy(reconnect ?? true);
    this.arrivals = new Inbox({ capacity: backlog, onFull: 'dropOldest' });
    this.out = new Output(imageType(options), { rate });
    const { audio } = this.#settings;
    if (audio) {
      const burst = Math.ceil((SOUND_BURST_SECONDS * audio.sampleRate) / audio.blockSize);
      this.audio = audioOutput(audio, Math.min(burst, MAX_BURST_BLOCKS));
    }
  }

  /** A live source may be a file too. */
  override inputFiles(): readonly string[] {
    return this.options.source.includes('://') ? [] : [this.options.source];
  }

  override isConnected(): boolean {
    return this.#isConnected === true;
  }

  override contract(): Contract {
    return new Contract().trigger(onNotified(this.arrivals));
  }

  override async start({ clock, log }: ExecutionContext): Promise<void> {
    this.#backlog ??= new Backlog(this.arrivals, this.#settings);
    this.#stopper = new AbortController();
    // Opened here, so that a missing ffmpeg fails the start whatever the policy is.
    this.#connection = await Connection.open(this.#input, this.#settings);
    const { signal } = this.#stopper;
    const end = (action: () => void): void => {
      if (!signal.aborted) this.#backlog.endWith(action);
    };
    this.#backlog.settle();
    this.#watching = this.#watch(clock, log, signal).then(
      () => end(() => this.arrivals.close()),
      (error) => end(() => this.arrivals.fail(error)),
    );
  }

  compute(ctx: ExecutionContext): void {
    const backlog = this.#backlog;
    const { pixels, time } = backlog.take();
    const change = backlog.changes.shift();
    if (change) {
      const { connected, outages } = change;
      this.status.emit({ connected, outages }, change.time).unwrap();
    }
    if (pixels) {
      const loan = this.out.allocateTensor().unwrap();
      bytesOf(loan.data).set(pixels);
      this.out.emit(loan, time).unwrap();
    }
    for (let i = 0; backlog.blocks.length > 0 && i < this.audio.maxEmitsPerCompute; i++) {
      backlog.takeBlock().emit(this.audio).unwrap();
    }
    if (backlog.droppedBlocks > 0) {
      ctx.log.warn(
        `dropped ${backlog.droppedBlocks} blocks of sound, since a consumer is too slow`,
      );
      backlog.droppedBlocks = 0;
    }
    if (backlog.droppedFrames >= this.#nextWarningDrops) {
      this.#nextWarningDrops = 10 * backlog.droppedFrames;
      ctx.log.warn(
        `has dropped ${backlog.droppedFrames} frames, for all of its consumers, since one is too slow; give the flow into that one queuePolicy: 'dropOldest'`,
      );
    }
    backlog.settle();
  }

  override async stop(): Promise<void> {
    this.#stopper.abort();
    await this.#connection?.close();
    await this.#watching;
  }

  /** Reads one connection after another. Resolves at the source's end, and throws to give up. */
  async #watch(clock: Clock, log: Logger, signal: AbortSignal): Promise<void> {
    const policy = this.#policy;
    const { reconnect } = this.options;
    const listener = this.#listener(clock, log);
    for (;;) {
      try {
        this.#connection ??= await Connection.open(this.#input, this.#settings);
        if (signal.aborted) return await this.#connection.close();
        await this.#connection.pump(this.#backlog, clock, listener);
        if (!reconnect) return;
        throw this.#connection.lost('ended');
      } catch (error) {
        // A source that has never given a frame may be a mistyped address.
        const hasNeverConnected = !reconnect && this.#isConnected === undefined;
        if (signal.aborted || policy === undefined || hasNeverConnected) throw error;
        this.#noteLoss(error as Error, clock.now(), log);
        if (this.#attempts >= policy.attempts) throw error;
      }
      this.#connection = undefined;
      await setTimeout(backoffOf(policy, this.#attempts++) / 1e6, undefined, { signal });
    }
  }

  #listener(clock: Clock, log: Logger): FrameListener {
    const { name, timeout } = this.#input;
    const threeFrames = 3e9 / (this.options.rate?.hz ?? Number.POSITIVE_INFINITY);
    const pauseNs = Math.min(Math.max(MIN_PAUSE, timeout / 5, threeFrames), 2 * timeout);
    return {
      pauseNs,
      onFrame: (time) => this.#noteFrame(time, clock, log),
      onPause: () => {
        if (!this.#isConnected) return;
        this.#lostAt = clock.now() - pauseNs;
        log.warn(`${name} has given no frame for ${formatDuration(pauseNs)}`);
      },
    };
  }

  #noteFrame(time: Time, clock: Clock, log: Logger): void {
    if (this.#lostAt !== undefined) {
      log.info(`${this.#input.name} is back after ${formatDuration(clock.now() - this.#lostAt)}`);
      this.#lostAt = undefined;
    }
    if (this.#isConnected) return;
    this.#isConnected = true;
    this.#attempts = 0;
    this.#backlog.pushChange({ connected: true, outages: this.#outages, time });
  }

  #noteLoss({ message }: Error, time: Time, log: Logger): void {
    if (this.#isConnected === false) {
      log.debug(`still lost: ${message}`);
      return;
    }
    log.warn(`lost its source, and is reconnecting: ${message}`);
    this.#isConnected = false;
    this.#lostAt ??= time;
    this.#backlog.pushChange({ connected: false, outages: ++this.#outages, time });
  }
}
