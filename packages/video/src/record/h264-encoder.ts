import type { Time } from '@hsdk/graph';
import { Encoder, type EncoderOutput } from '../encode/encoder.ts';
import type { ImageInfo } from '../image/spec.ts';
import { FragmentReader, isKeyFrame, TIMESCALE } from './fragments.ts';

/** One compressed frame. */
export interface Packet {
  /** Its capture time, made to rise. */
  readonly time: Time;
  readonly isKey: boolean;
  readonly fragment: Buffer;
  /** What a file that holds it begins with. */
  readonly header: Buffer;
}

/** The time between key frames. */
const KEY_US = 1_000_000;
/** Up to this size one thread keeps up, and more would only add work. */
const ONE_THREAD_PIXELS = 1280 * 720;

function outputOptions({ width, height }: ImageInfo, bitrate: number): string[] {
  return [
    // No frame waits for a later one, so a kill loses little, and they come out in order.
    `-tune zerolatency -threads ${width * height <= ONE_THREAD_PIXELS ? 1 : 0}`,
    `-maxrate ${bitrate} -bufsize ${bitrate}`,
    '-force_key_frames expr:if(isnan(prev_forced_t),1,gte(t,prev_forced_t+0.999)) -forced-idr 1',
    '-f mp4 -movflags empty_moov+frag_every_frame+default_base_moof+skip_trailer',
    `-video_track_timescale ${TIMESCALE} -flush_packets 1`,
  ].flatMap((words) => words.split(' '));
}

/** One ffmpeg that turns frames into packets of H.264. */
export class H264Encoder {
  /** The times of the frames that ffmpeg has not given back. */
  readonly #times: Time[] = [];
  #lastTime: Time | undefined;
  #positionUs = 0;
  #failure: unknown;

  private constructor(
    private readonly encoder: Encoder,
    onPacket: (packet: Packet) => void,
  ) {
    const reader = new FragmentReader((fragment, header) =>
      onPacket({
        time: this.#times.shift() as Time,
        isKey: isKeyFrame(fragment),
        fragment,
        header,
      }),
    );
    encoder.stdout.on('data', (chunk: Buffer) => {
      try {
        if (this.#failure === undefined) reader.push(chunk);
      } catch (error) {
        this.#failure = error;
      }
    });
  }

  /** Starts ffmpeg. What `onPacket` throws comes out of the next `write` or `close`. */
  static async open(
    output: EncoderOutput,
    image: ImageInfo,
    { frameNs, bitrate }: { frameNs: number; bitrate: number },
    onPacket: (packet: Packet) => void,
  ): Promise<H264Encoder> {
    const options = { codec: 'libx264', outputOptions: outputOptions(image, bitrate) };
    return new H264Encoder(await Encoder.open(output, image, frameNs, options), onPacket);
  }

  /** Hands a frame over. Times must rise. */
  write(pixels: Uint8Array, time: Time): Promise<void> {
    if (this.#failure !== undefined) throw this.#failure;
    // ffmpeg sees an outage as one second. So a key frame follows it, and a file that ends at one
    // does not last as long as the outage did.
    this.#positionUs += Math.min(Math.round((time - (this.#lastTime ?? time)) / 1000), KEY_US);
    this.#lastTime = time;
    this.#times.push(time);
    return this.encoder.write(pixels, this.#positionUs);
  }

  /** Waits for the last packets. */
  async close(): Promise<void> {
    await this.encoder.close();
    if (this.#failure !== undefined) throw this.#failure;
  }
}
