import {
  type ArrayType,
  type FixedType,
  hz,
  Input,
  type ListType,
  Operator,
  Output,
  type PayloadType,
  type Rate,
  type TensorType,
} from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { check, periodOf } from '../arguments.ts';
import type { Step } from '../operator-types.ts';
import { checkSize, checkStackable } from './rows.ts';
import { type WindowBuffer, windowLayout } from './window-buffer.ts';

/** Options of {@link window}. */
export interface WindowOptions<N extends number = number> {
  /** The samples in a window. */
  readonly size: N;
  /** The samples from the start of one window to the next; `size` unless given. */
  readonly step?: number;
  /** The rate of the samples within a block. Without it, each has the capture time of its block. */
  readonly sampleRate?: Rate;
  /** At the end of the stream, fills a last window with zeros, if any sample has been in none. */
  readonly pad?: boolean;
}

/** The type of a window: an array of samples, or a tensor with `size` as its first axis. */
export type WindowType<P extends PayloadType, N extends number = number> = P extends
  | ArrayType<infer E>
  | ListType<infer E>
  ? ArrayType<E, N>
  : P extends FixedType
    ? ArrayType<P, N>
    : P;

/**
 * Cuts a stream of blocks into windows of `size` samples, one every `step`. A window has the capture
 * time of its first sample, and never spans a block that its flow dropped.
 */
export function window<P extends FixedType | TensorType, N extends number>(
  type: P,
  options: WindowOptions<N>,
): new () => Step<P, WindowType<P, N>> {
  checkOptions('window', options, ['size', 'step', 'sampleRate', 'pad']);
  const { size, step = size, sampleRate, pad = false } = options;
  checkStackable('window', type);
  checkSize("window's size", size);
  checkSize("window's step", step);
  check.that(typeof pad === 'boolean', "window's pad", pad, 'true or false');
  const period = sampleRate === undefined ? 0 : periodOf("window's sampleRate", sampleRate);
  const layout = windowLayout(type, size);
  const maxEmitsPerCompute = Math.max(1, Math.ceil(layout.maxBlock / step));
  const decimation = Math.max(1, step / layout.maxBlock);
  const rate = sampleRate && hz(sampleRate.hz / step);

  return class Window extends Operator {
    readonly in = new Input<PayloadType>(type);
    readonly out = new Output(layout.type, { maxEmitsPerCompute, rate, decimation });
    #buffer: WindowBuffer | undefined;
    /** The capture times of the samples in the buffer that begin a window: one in each `step`. */
    readonly #times = new Float64Array(Math.ceil(size / step));
    /** How many samples the buffer holds; below 0, how many to pass over before the next window. */
    #filled = 0;
    /** How many of them have been in no window. */
    #unseen = 0;
    #sequence = -1;
    readonly #counts = { leftOver: 0 };

    override ownCounts(): Record<string, number> {
      return this.#counts;
    }

    compute(): void {
      const { data, captureTime, sequence } = this.in.selectedSample().unwrap();
      if (sequence !== this.#sequence + 1) this.#discard();
      this.#sequence = sequence;
      this.#buffer ??= layout.createBuffer();
      const buffer = this.#buffer;
      const length = buffer.lengthOf(data);
      for (let from = 0; from < length; ) {
        const to = this.#filled;
        const count = Math.min(to < 0 ? -to : size - to, length - from);
        if (to >= 0) {
          buffer.copy(data, from, to, count);
          for (let i = Math.ceil(to / step); i * step < to + count; i++)
            this.#times[i] = captureTime + (from + i * step - to) * period;
          this.#unseen += count;
        }
        from += count;
        this.#filled += count;
        if (this.#filled === size) this.#emit(buffer);
      }
    }

    override finish(): void {
      if (pad && this.#buffer && this.#unseen > 0) {
        this.#buffer.pad(this.#filled);
        this.#emit(this.#buffer);
      }
      this.#discard();
    }

    #emit(buffer: WindowBuffer): void {
      this.out.emit(buffer.valueFor(this.out), this.#times[0]).unwrap();
      buffer.shift(step);
      this.#times.copyWithin(0, 1);
      this.#filled = size - step;
      this.#unseen = 0;
    }

    #discard(): void {
      this.#counts.leftOver += this.#unseen;
      this.#filled = 0;
      this.#unseen = 0;
    }
  } as unknown as new () => Step<P, WindowType<P, N>>;
}
