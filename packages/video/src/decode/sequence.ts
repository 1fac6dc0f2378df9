import type { RuntimeError, Token } from '@hsdk/diagnostics';
import type { Duration, Rate } from '@hsdk/graph';
import type { FfmpegInput } from '../ffmpeg/input.ts';
import { type DecodeSettings, openTracks } from './decoder.ts';
import type { Reader, Track } from './track.ts';

/** As much of a sequence as one ffmpeg decodes. */
export interface SequencePart {
  readonly input: FfmpegInput;
  /** Turns ffmpeg's stamp into the time from the sequence's beginning. */
  timeOf(stamp: number): number;
}

/** Pictures that ffmpeg cannot open as one source. It has at least one part. */
export interface ImageSequence {
  readonly rate: Rate | undefined;
  readonly duration: Duration;
  parts(): AsyncGenerator<SequencePart, void>;
}

/** Reads a sequence's parts one after another. */
export class SequenceReader implements Reader {
  readonly #parts: AsyncGenerator<SequencePart, void>;
  #part: SequencePart | undefined;
  #track!: Track;
  /** The first part that had errors. */
  #damaged: Track | undefined;
  #isClosed = false;

  constructor(
    sequence: ImageSequence,
    private readonly settings: DecodeSettings,
  ) {
    this.#parts = sequence.parts();
  }

  get errors(): string {
    return this.#damaged?.errors ?? '';
  }

  async nextStamp(): Promise<number | undefined> {
    while (!this.#isClosed) {
      if (this.#part) {
        const stamp = await this.#track.nextStamp();
        if (stamp !== undefined) return this.#part.timeOf(stamp);
        if (this.#track.errors) this.#damaged ??= this.#track;
        await this.#track.close();
      }
      const next = await this.#parts.next();
      this.#part = next.done ? undefined : next.value;
      if (this.#part === undefined) return undefined;
      [this.#track] = await openTracks(this.#part.input, this.settings, ['video']);
    }
    await this.close();
    return undefined;
  }

  read(target: Uint8Array): Promise<number> {
    return this.#track.read(target);
  }

  failure(token: Token, problem: string): RuntimeError {
    return (this.#damaged ?? this.#track).failure(token, problem);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#track?.close();
  }
}
