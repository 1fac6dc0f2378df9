import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { RuntimeError, type Token } from '@hsdk/diagnostics';
import type { FfmpegProcess } from '../ffmpeg/process.ts';
import { tokens } from '../tokens.ts';
import type { FrameSocket } from './frame-socket.ts';
import type { SourceFormat } from './source-format.ts';

/** Gives frames, or blocks of sound. Call `nextStamp` and `read` in turn. */
export interface Reader {
  /** The errors that ffmpeg has reported and carried on from; empty if there were none. */
  readonly errors: string;
  /** The next frame's time in nanoseconds, or undefined at the end. Throws if ffmpeg failed. */
  nextStamp(): Promise<number | undefined>;
  /** Reads that frame, and gives its size: 0 if `close` came first. Only sound may end short. */
  read(target: Uint8Array, mayBeShort?: boolean): Promise<number>;
  /** An error that names the source and quotes ffmpeg. */
  failure(token: Token, problem: string): RuntimeError;
  /** Ends ffmpeg and whatever waits for it. */
  close(): Promise<void>;
}

/** What the tracks of one ffmpeg share. */
export interface SharedProcess {
  readonly name: string;
  readonly child: FfmpegProcess;
  readonly sockets: readonly FrameSocket[];
  readonly format: SourceFormat;
  isClosed: boolean;
}

/** One stream of a running ffmpeg. */
export class Track implements Reader {
  readonly #lines: AsyncIterator<string>;

  constructor(
    private readonly process: SharedProcess,
    private readonly socket: FrameSocket,
    stamps: Readable,
  ) {
    this.#lines = createInterface({ input: stamps })[Symbol.asyncIterator]();
  }

  get errors(): string {
    return this.process.child.errors;
  }

  /** Whether its stamps only count frames, at a rate that ffmpeg has assumed. */
  get countsFrames(): boolean {
    return this.process.format.countsFrames;
  }

  async nextStamp(): Promise<number | undefined> {
    for (let line = await this.#lines.next(); !line.done; line = await this.#lines.next()) {
      const [, count, stamp] = /^frame:(\d+) +pts:(\S+)/.exec(line.value) ?? [];
      if (stamp === undefined) continue;
      // The count starts again with each new format. ffmpeg has logged that format by now, but on
      // another pipe, which a whole turn of the event loop is sure to read.
      if (count === '0') await setImmediate().then(() => setImmediate());
      const { name, format } = this.process;
      if (format.problem) {
        throw new RuntimeError('Incompatible', `${name} ${format.problem}`, {
          token: tokens.VIDEO_DEPTH_LOST,
        });
      }
      if (Math.abs(Number(stamp)) <= 2 ** 63) return Number(stamp);
      throw this.failure(
        tokens.VIDEO_DECODE_FAILED,
        "has a frame with no time; give inputOptions: ['-r', '30']",
      );
    }
    if ((await this.process.child.ended) || this.process.isClosed) return undefined;
    throw this.failure(tokens.VIDEO_DECODE_FAILED, 'could not be decoded');
  }

  async read(target: Uint8Array, mayBeShort = false): Promise<number> {
    if (await this.socket.read(target)) return target.length;
    const succeeded = await this.process.child.ended;
    if (this.process.isClosed) return 0;
    if (succeeded && mayBeShort) return this.socket.filled;
    throw this.failure(tokens.VIDEO_DECODE_FAILED, 'broke off within a frame');
  }

  failure(token: Token, problem: string): RuntimeError {
    const { name, child } = this.process;
    const lacksAudio = child.errors.includes("'0:a:0'");
    return child.failure(
      token,
      `${name} ${lacksAudio ? 'has no sound; leave out audio' : problem}`,
    );
  }

  close(): Promise<void> {
    this.process.isClosed = true;
    for (const socket of this.process.sockets) socket.close();
    return this.process.child.kill();
  }
}
