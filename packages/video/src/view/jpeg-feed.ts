import type { ExecutionContext } from '@hsdk/graph';
import { Encoder } from '../encode/encoder.ts';
import { type ImageInfo, imageBytes } from '../image/spec.ts';

/** A frame as viewers get it. */
export interface Picture {
  readonly jpeg: Buffer;
  /** Its capture time, in milliseconds since 1970. */
  readonly capturedMs: number;
  /** How long after its capture it reached the view. */
  readonly delayMs: number;
}

/** Keeps a source that runs faster than real time to 40 pictures a second. */
const MIN_GAP_MS = 25;
const RETRY_MS = 5000;
const MAX_WIDTH = 1280;
const END_OF_IMAGE = Buffer.from('ffd9', 'hex');
const JPEG = {
  codec: 'mjpeg',
  pixelFormat: 'yuvj420p',
  outputOptions:
    `-vf scale='min(iw,${MAX_WIDTH})':-1 -q:v 5 -threads 1 -f image2pipe -flush_packets 1`.split(
      ' ',
    ),
};

/** Turns one stream's frames into JPEG: one at a time, and only when a viewer has asked for one. */
export class JpegFeed {
  /** Whether a viewer has asked since the last frame was taken. */
  isWanted = false;
  /** When the last frame came, by `performance.now()`. */
  seenAt: number | undefined;
  #encoder: Promise<Encoder> | undefined;
  #pixels: Uint8Array | undefined;
  /** The times of the frame that ffmpeg has. */
  #taken: Omit<Picture, 'jpeg'> | undefined;
  #nextAt = 0;
  #count = 0;
  #hasWarned = false;

  constructor(
    readonly name: string,
    private readonly image: ImageInfo,
    private readonly onPicture: (picture: Picture) => void,
  ) {}

  /** Takes a copy of the frame, or lets it pass. It never waits. */
  offer(pixels: Uint8Array, ctx: ExecutionContext): void {
    this.seenAt = performance.now();
    if (!this.isWanted || this.#taken || this.seenAt < this.#nextAt) return;
    this.isWanted = false;
    this.#nextAt = this.seenAt + MIN_GAP_MS;
    const { clock, activationTime } = ctx;
    this.#taken = {
      capturedMs: Number(clock.toEpochNs(activationTime) / 1_000_000n),
      delayMs: (clock.now() - activationTime) / 1e6,
    };
    this.#pixels ??= new Uint8Array(imageBytes(this.image));
    this.#pixels.set(pixels);
    void this.#encode(this.#pixels, ctx);
  }

  async close(): Promise<void> {
    const opening = this.#encoder;
    this.#encoder = undefined;
    await (await opening?.catch(() => undefined))?.kill();
  }

  async #encode(pixels: Uint8Array, { log }: ExecutionContext): Promise<void> {
    this.#encoder ??= this.#open();
    try {
      await (await this.#encoder).write(pixels, this.#count++ * 40_000);
    } catch (error) {
      if (this.#encoder === undefined) return;
      // A view that fails is no reason to end a run.
      if (!this.#hasWarned) log.warn(`cannot show ${this.name}: ${(error as Error).message}`);
      this.#hasWarned = true;
      this.#nextAt = performance.now() + RETRY_MS;
      this.#taken = undefined;
      await this.close();
    }
  }

  async #open(): Promise<Encoder> {
    const output = { path: 'a picture.jpg', isStopping: () => false };
    const encoder = await Encoder.open(output, this.image, 40e6, JPEG);
    let bytes = Buffer.alloc(0);
    encoder.stdout.on('data', (chunk: Buffer) => {
      bytes = Buffer.concat([bytes, chunk]);
      if (!this.#taken || !bytes.subarray(-2).equals(END_OF_IMAGE)) return;
      this.onPicture({ ...this.#taken, jpeg: bytes });
      bytes = Buffer.alloc(0);
      this.#taken = undefined;
      this.#hasWarned = false;
    });
    // The next frame then finds that ffmpeg has gone.
    encoder.stdout.on('close', () => {
      this.#taken = undefined;
    });
    return encoder;
  }
}
