import { join } from 'node:path';
import {
  type ExecutionContext,
  Input,
  Operator,
  type OperatorSpec,
  seconds,
  type Time,
  t,
} from '@hsdk/graph';
import { type ImageInfo, type ImageType, imageInfo, imageType } from '../image/spec.ts';
import { check, checkNames, frameGapOf } from '../options.ts';
import { Clips } from './clips.ts';
import { RecordingFolder } from './folder.ts';
import { H264Encoder } from './h264-encoder.ts';
import {
  bitrateOf,
  type ClipSettings,
  clipSettings,
  continuousSettings,
  type Storage,
  type VideoRecorderOptions,
} from './options.ts';
import { SegmentWriter } from './segment-writer.ts';

/** The least gap between two frames of a file. */
const MIN_GAP_NS = 100_000;

/**
 * Records a camera as MP4 files: a clip round each event, every frame within a bound on disk, or
 * both. Frames are compressed once, and each is on disk as soon as the next has come.
 */
export class VideoRecorder extends Operator {
  /** So a replay runs it only when asked to. */
  static readonly writesFiles = true;
  /** The camera's frames. */
  readonly in: Input<ImageType>;
  /** Each `true` is an event, at its capture time. Only there with the option `clips`. */
  readonly event!: Input<typeof t.bool>;
  readonly #image: ImageInfo;
  readonly #encoding: { frameNs: number; bitrate: number };
  readonly #clipSettings: ClipSettings | undefined;
  readonly #storage: Storage | undefined;
  readonly #folders: RecordingFolder[] = [];
  #encoder: H264Encoder | undefined;
  #clips: Clips | undefined;
  #continuous: SegmentWriter | undefined;
  #lastTime: Time = Number.NEGATIVE_INFINITY;
  /** What is added to capture times, once they have stepped back. */
  #offset = 0;

  constructor(options: VideoRecorderOptions) {
    super();
    checkNames('VideoRecorder', options, ['clips', 'continuous', 'maxBitrate']);
    this.#image = imageInfo(options);
    if (this.#image.dtype !== 'u8') {
      check.refuse('format', options.format, 'of 8 bits, as a ConvertImage with a range gives');
    }
    const { clips, continuous } = options;
    if (!clips && !continuous) check.refuse('clips or continuous', undefined, 'given');
    const bitrate = bitrateOf(options);
    this.#encoding = { frameNs: frameGapOf(options.rate), bitrate };
    this.#clipSettings = clips ? clipSettings(clips, bitrate) : undefined;
    this.#storage = continuous ? continuousSettings(continuous, bitrate) : undefined;
    this.in = new Input(imageType(options));
    if (clips) this.event = new Input(t.bool);
  }

  override setup(spec: OperatorSpec): void {
    spec.on('dispose', () => this.#close());
  }

  override async start(ctx: ExecutionContext): Promise<void> {
    // One ffmpeg serves through any restart.
    if (this.#encoder) return;
    const name = ctx.path.replace(/[^\p{L}\p{N}_-]/gu, '.');
    const open = (storage: Storage, prefix: string): RecordingFolder => {
      const folder = new RecordingFolder(storage, prefix, ctx);
      this.#folders.push(folder);
      return folder;
    };
    const [settings, storage] = [this.#clipSettings, this.#storage];
    this.#clips = settings && new Clips(settings, open(settings, `${name}.clip`), ctx.log);
    this.#continuous = storage && new SegmentWriter(open(storage, name));
    const path = join(this.#folders[0].storage.folder, `${name}*.mp4`);
    const output = { path, isStopping: () => ctx.stopping };
    this.#encoder = await H264Encoder.open(output, this.#image, this.#encoding, (packet) => {
      this.#continuous?.write(packet);
      this.#clips?.addPacket(packet);
    });
  }

  compute(ctx: ExecutionContext): Promise<void> | undefined {
    if (this.in.state === 'selected') {
      return this.#encoder?.write(this.in.receiveData().unwrap().data, this.#place(ctx));
    }
    if (this.event.receiveData().unwrap()) this.#clips?.addEvent(ctx.activationTime + this.#offset);
    return undefined;
  }

  override finish(): Promise<void> {
    return this.#close();
  }

  /** A frame's time in the recording, where times only rise. */
  #place({ activationTime, log }: ExecutionContext): Time {
    if (activationTime + this.#offset < this.#lastTime - seconds(1)) {
      log.warn('capture times stepped back, so the recording goes on from its last frame');
      this.#offset = this.#lastTime + this.#encoding.frameNs - activationTime;
    }
    this.#lastTime = Math.max(activationTime + this.#offset, this.#lastTime + MIN_GAP_NS);
    return this.#lastTime;
  }

  async #close(): Promise<void> {
    const encoder = this.#encoder;
    this.#encoder = undefined;
    try {
      await encoder?.close();
      this.#continuous?.close();
      this.#clips?.close();
    } finally {
      for (const folder of this.#folders) folder.release();
    }
  }
}
