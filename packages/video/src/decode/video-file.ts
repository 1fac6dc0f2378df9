import { statSync } from 'node:fs';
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
  type TensorType,
  type Time,
} from '@hsdk/graph';
import { bytesOf } from '@hsdk/tensor';
import { type FfmpegInput, fileInput, type OpenOptions, pathOf } from '../ffmpeg/input.ts';
import {
  type ImageFormat,
  type ImageSpec,
  type ImageType,
  imageType,
  type PixelFormat,
} from '../image/spec.ts';
import { check, checkNames } from '../options.ts';
import { tokens } from '../tokens.ts';
import { AudioBlock, audioOutput } from './audio.ts';
import {
  DECODE_OPTIONS,
  type DecodeOptions,
  type DecodeSettings,
  decodeSettings,
  openTracks,
} from './decoder.ts';
import { findSequence } from './find-sequence.ts';
import { SequenceReader } from './sequence.ts';
import type { Reader } from './track.ts';

/** Options of a {@link VideoFile}. Frames are scaled to `width` and `height` if they differ. */
export interface VideoFileOptions<F extends ImageFormat = PixelFormat>
  extends ImageSpec<F>,
    OpenOptions,
    DecodeOptions {
  /** A file, numbered images such as `%06d.png`, or a folder or glob of images. */
  readonly path: string | URL;
  /** The frame rate, from which the compiler sizes queues. It sets the times only of a folder or glob. */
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

/** A stream of the file, and the stamp of what it gives next; undefined at its end. */
interface Cursor {
  readonly reader: Reader;
  stamp?: number | undefined;
}

/** Emits every frame of a file, upright, stamped with the file's own times. */
export class VideoFile<F extends ImageFormat = PixelFormat> extends Operator {
  /** The frames. */
  readonly out: Output<ImageType<F>>;
  /** Blocks of sound, stamped with their first sample's time. Only there with the option `audio`. */
  readonly audio!: Output<TensorType<'f32'>>;
  readonly #input: FfmpegInput;
  readonly #settings: DecodeSettings;
  readonly #block: AudioBlock | undefined;
  /** The frames, and then any sound. Each has its own ffmpeg, so neither waits for the other. */
  #cursors: Cursor[] = [];
  #duration: Duration | undefined;
  /** The time of the file's beginning in the present pass. */
  #origin: Time = 0;
  /** The time of what comes next. */
  #next: Time = 0;
  /** The time at which all that was emitted is over. */
  #end: Time | undefined;
  #gap = DEFAULT_GAP_NS;

  constructor(private readonly options: VideoFileOptions<F>) {
    super();
    checkNames('VideoFile', options, [
      'path',
      'pace',
      'loop',
      'epochNs',
      'onDamage',
      ...DECODE_OPTIONS,
    ]);
    this.#input = fileInput(options.path, options);
    this.#settings = decodeSettings(options);
    check.choice('onDamage', options.onDamage ?? 'fail', ['fail', 'warn']);
    this.out = new Output(imageType(options), { rate: options.rate });
    if (this.#settings.audio) {
      this.audio = audioOutput(this.#settings.audio);
      this.#block = new AudioBlock(this.#settings.audio);
    }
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
    const cursor = this.#earliest() as Cursor;
    const isFrame = cursor === this.#cursors[0];
    const time = this.#next;
    const emitted = await (isFrame ? this.#emitFrame(cursor, ctx) : this.#emitBlock(cursor, ctx));
    if (emitted === undefined) return;
    cursor.stamp = await cursor.reader.nextStamp();
    if (ctx.signal.aborted) return emitted;
    const gap = this.#origin + (cursor.stamp ?? Number.NEGATIVE_INFINITY) - time;
    if (isFrame && gap > 0) this.#gap = gap;
    const end = time + (isFrame ? this.#gap : (this.#block as AudioBlock).durationNs);
    this.#end = Math.max(this.#end ?? end, end);
    if (this.#earliest()) this.#schedule(ctx);
    else await this.#endPass(ctx);
    return emitted;
  }

  override inputFiles(): readonly string[] {
    return [pathOf(this.options.path)];
  }

  override fractionDone(): number | undefined {
    const duration = this.#duration ?? this.options.duration;
    return duration && !this.options.loop ? (this.#next - this.#origin) / duration : undefined;
  }

  override async stop(): Promise<void> {
    await Promise.all(this.#cursors.map(({ reader }) => reader.close()));
  }

  async #emitFrame({ reader }: Cursor, ctx: ExecutionContext): Promise<Result | undefined> {
    const loan = this.out.allocateTensor().unwrap();
    if ((await reader.read(bytesOf(loan.data))) === 0 || ctx.signal.aborted) return;
    return this.out.emit(loan, this.#next);
  }

  async #emitBlock({ reader }: Cursor, ctx: ExecutionContext): Promise<Result | undefined> {
    const block = this.#block as AudioBlock;
    block.byteLength = await reader.read(block.bytes, true);
    block.time = this.#next;
    return ctx.signal.aborted ? undefined : block.emit(this.audio);
  }

  /** Waits for the first frame, so that a file which cannot be read fails the start. */
  async #open(ctx: ExecutionContext): Promise<void> {
    this.#cursors = [];
    try {
      await this.#openReaders();
      for (const cursor of this.#cursors) {
        if (!ctx.signal.aborted) cursor.stamp = await cursor.reader.nextStamp();
      }
      if (ctx.signal.aborted) return await this.stop();
      const [{ reader, stamp }] = this.#cursors;
      if (stamp === undefined) throw reader.failure(tokens.VIDEO_DECODE_FAILED, 'holds no frames');
      if (this.#end !== undefined) this.#origin = this.#end - (this.#earliest()?.stamp as number);
      this.#schedule(ctx);
    } catch (error) {
      await this.stop();
      throw error;
    }
  }

  async #openReaders(): Promise<void> {
    const { path, audio } = this.options;
    const sequence = await findSequence(path, this.options);
    if (audio && (sequence || statSync(path, { throwIfNoEntry: false })?.isFIFO())) {
      check.refuse(
        'audio',
        audio,
        'left out for images, and for a pipe, which a VideoStream can read',
      );
    }
    this.#duration = sequence?.duration;
    if (sequence)
      return void this.#cursors.push({ reader: new SequenceReader(sequence, this.#settings) });
    for (const kind of audio ? (['video', 'audio'] as const) : (['video'] as const)) {
      const [reader] = await openTracks(this.#input, this.#settings, [kind]);
      this.#cursors.push({ reader });
    }
  }

  #earliest(): Cursor | undefined {
    const [video, audio] = this.#cursors;
    if (audio?.stamp === undefined) return video.stamp === undefined ? undefined : video;
    return video.stamp !== undefined && video.stamp <= audio.stamp ? video : audio;
  }

  #schedule(ctx: ExecutionContext): void {
    this.#next = this.#origin + (this.#earliest()?.stamp as number);
    if (this.options.pace !== false) ctx.wakeAt(this.#next);
  }

  async #endPass(ctx: ExecutionContext): Promise<void> {
    const damaged = this.#cursors.find(({ reader }) => reader.errors)?.reader;
    if (damaged) {
      const problem = 'is damaged, so frames may be missing or wrong';
      if (this.options.onDamage !== 'warn') {
        throw damaged.failure(
          tokens.VIDEO_FILE_DAMAGED,
          `${problem} (onDamage: 'warn' accepts that)`,
        );
      }
      ctx.log.warn(damaged.failure(tokens.VIDEO_FILE_DAMAGED, problem).message);
    }
    await this.stop();
    this.#next = this.#end as Time;
    if (this.options.loop) await this.#open(ctx);
    else ctx.complete();
  }
}
