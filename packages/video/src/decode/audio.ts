import type { Result } from '@hsdk/diagnostics';
import { hz, Output, type TensorType, t } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { check } from '../options.ts';

/** The form of a source's sound. ffmpeg resamples and mixes to it. */
export interface AudioSpec {
  /** Samples a second; 48000 unless given. */
  readonly sampleRate?: number;
  /** 1 unless given. */
  readonly channels?: number;
  /** The samples of each channel in a block; 1024 unless given. A stream's last may have fewer. */
  readonly blockSize?: number;
}

/** A checked {@link AudioSpec}. */
export type AudioSettings = Required<AudioSpec>;

/** Checks a spec and fills it in. */
export function audioSettings(spec: AudioSpec | true): AudioSettings {
  const given = spec === true ? {} : spec;
  if (typeof given !== 'object')
    check.refuse('audio', spec, 'true, or as in { sampleRate: 16000 }');
  checkOptions('audio', given, ['sampleRate', 'channels', 'blockSize']);
  const { sampleRate = 48_000, channels = 1, blockSize = 1024 } = given;
  check.integer('audio.sampleRate', sampleRate, 1000, 768_000);
  check.integer('audio.channels', channels, 1, 8);
  check.integer('audio.blockSize', blockSize, 16, 2 ** 20);
  return { sampleRate, channels, blockSize };
}

/** The payload type of blocks of sound: `f32[samples, channels]`, with a full scale of -1 to 1. */
export function audioType(spec: AudioSpec | true = true): TensorType<'f32'> {
  const { blockSize, channels } = audioSettings(spec);
  return t.tensor({ dtype: 'f32', shape: [{ max: blockSize }, channels] });
}

/** An output for such blocks. */
export function audioOutput(
  settings: AudioSettings,
  maxEmitsPerCompute = 1,
): Output<TensorType<'f32'>> {
  const rate = hz(settings.sampleRate / settings.blockSize);
  return new Output(audioType(settings), { rate, maxEmitsPerCompute });
}

/** One block, on its way from ffmpeg to an output. */
export class AudioBlock {
  /** Room for a full block. */
  readonly bytes: Uint8Array;
  /** How much of that is filled. */
  byteLength = 0;
  /** The capture time of its first sample. */
  time = 0;

  constructor(private readonly settings: AudioSettings) {
    this.bytes = new Uint8Array(4 * settings.blockSize * settings.channels);
  }

  get durationNs(): number {
    return Math.round((1e9 * this.#samples) / this.settings.sampleRate);
  }

  get #samples(): number {
    return Math.floor(this.byteLength / (4 * this.settings.channels));
  }

  emit(output: Output<TensorType<'f32'>>): Result {
    const loan = output.allocateTensor([this.#samples, this.settings.channels]).unwrap();
    loan.data.set(new Float32Array(this.bytes.buffer, 0, loan.data.length));
    return output.emit(loan, this.time);
  }
}
