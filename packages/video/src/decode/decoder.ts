import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { RuntimeError, Token } from '@hsdk/diagnostics';
import type { Child } from '../ffmpeg/child.ts';
import type { FfmpegInput } from '../ffmpeg/input.ts';
import { openInput } from '../ffmpeg/open.ts';
import type { ImageForm } from '../image/spec.ts';
import { FrameSocket } from './frame-socket.ts';

/** Raw frames carry no times, so a filter prints each frame's, in nanoseconds, to descriptor 3. */
const printStamps =
  'settb=1/1000000000,metadata=delete,metadata=add:key=hsdk:value=1,metadata=print:key=hsdk:direct=1:file=pipe\\\\:3';

/** One ffmpeg that decodes one source. Call `nextStamp` and `read` in turn. */
export class Decoder {
  readonly #lines: AsyncIterator<string>;
  #closed = false;

  private constructor(
    private readonly name: string,
    private readonly child: Child,
    private readonly socket: FrameSocket,
  ) {
    const input = child.process.stdio[3] as Readable;
    this.#lines = createInterface({ input })[Symbol.asyncIterator]();
  }

  /** Starts decoding into upright frames of the given form. */
  static async open(input: FfmpegInput, form: ImageForm): Promise<Decoder> {
    const args = (inputArgs: readonly string[]): string[] =>
      [
        // ffmpeg would take a pause of 10 s in a transport stream for a change of clock, and close it.
        ['-nostdin', '-dts_delta_threshold', '3600', ...inputArgs],
        // A capital V leaves out cover art. Passing frames through neither repeats nor drops any.
        ['-map', '0:V:0', '-fps_mode', 'passthrough'],
        ['-vf', `${printStamps},scale=${form.width}:${form.height}`, '-pix_fmt', form.ffmpegName],
        // Threads would only hold raw frames back. Unbuffered, a frame is one write and not many.
        ['-threads', '1', '-f', 'rawvideo', '-avioflags', 'direct', 'pipe:1'],
      ].flat();
    const [socket, stdout] = await FrameSocket.pair();
    try {
      const child = await openInput('ffmpeg', input, args, [stdout, 'pipe', 'pipe']);
      return new Decoder(input.name, child, socket);
    } catch (error) {
      socket.close();
      throw error;
    } finally {
      stdout.destroy();
    }
  }

  /** The errors that ffmpeg has reported and carried on from; empty if there were none. */
  get complaints(): string {
    return this.child.words;
  }

  /** The next frame's time in nanoseconds, or undefined at the end. Throws if ffmpeg failed. */
  async nextStamp(): Promise<number | undefined> {
    for (let line = await this.#lines.next(); !line.done; line = await this.#lines.next()) {
      const stamp = /^frame:\d+ +pts:(\S+)/.exec(line.value)?.[1];
      if (stamp === undefined) continue;
      if (Math.abs(Number(stamp)) <= 2 ** 63) return Number(stamp);
      throw this.failure(
        'VIDEO_DECODE_FAILED',
        "has a frame with no time; give inputOptions: ['-r', '30']",
      );
    }
    if ((await this.child.ended) || this.#closed) return undefined;
    throw this.failure('VIDEO_DECODE_FAILED', 'could not be decoded');
  }

  /** Reads that frame into `pixels`. Gives false if `close` came first; throws if ffmpeg failed. */
  async read(pixels: Uint8Array): Promise<boolean> {
    if (await this.socket.read(pixels)) return true;
    await this.child.ended;
    if (this.#closed) return false;
    throw this.failure('VIDEO_DECODE_FAILED', 'broke off within a frame');
  }

  /** An error that names the source and quotes ffmpeg. */
  failure(token: Token, problem: string): RuntimeError {
    return this.child.failure(token, `${this.name} ${problem}`);
  }

  /** Ends ffmpeg and whatever waits for it. */
  close(): Promise<void> {
    this.#closed = true;
    this.socket.close();
    return this.child.kill();
  }
}
