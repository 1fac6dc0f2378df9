import { type Logger, RuntimeError } from '@hsdk/diagnostics';
import { formatDuration, type Time } from '@hsdk/graph';
import { tokens } from '../tokens.ts';
import type { Container } from './containers.ts';

/** The least gap between frames that most containers can tell apart. */
const MIN_GAP_NS = 1_000_000;
/** Times that have been through a container are often rounded to milliseconds. */
const ROUNDING_NS = 1_000_000;
const DEFAULT_FRAME_NS = Math.round(1e9 / 30);

/** The gap at the usual rate that a measured one stands for: whole, or else NTSC's. */
function usualGap(gapNs: number): number {
  const whole = 1e9 / Math.round(1e9 / gapNs);
  const gaps = [whole, whole * 1.001];
  const exact = gaps.find((it) => Math.abs(it - gapNs) < 10_000);
  const isRounded = gapNs % ROUNDING_NS === 0 && Math.abs(whole - gapNs) < ROUNDING_NS;
  return Math.round(exact ?? (isRounded ? whole : gapNs));
}

/** Turns capture times into places in a file. */
export class FrameTimes {
  #count = 0;
  /** The last frame's capture time and its place in the file, and what maps one to the other. */
  #lastTime: Time = Number.POSITIVE_INFINITY;
  #position = 0;
  #origin = 0;
  #measuredNs: number | undefined;
  #hasWarned = false;

  /** @param givenNs The gap between frames at the writer's `rate`, if it has one. */
  constructor(
    private readonly path: string,
    private readonly container: Container,
    private readonly givenNs: number | undefined,
  ) {}

  /** The nominal gap between frames. */
  get frameNs(): number {
    return this.givenNs ?? this.#measuredNs ?? DEFAULT_FRAME_NS;
  }

  /** Whether the file needs a rate that only a second frame can give. */
  get awaitsRate(): boolean {
    return this.container.hasFixedRate === true && (this.givenNs ?? this.#measuredNs) === undefined;
  }

  /** The next frame's place, in nanoseconds from the first. */
  place(time: Time, log: Logger): number {
    const index = this.#count;
    // A file's times only rise, so after a step back they go on from one frame later.
    if (time < this.#lastTime) this.#origin = time - (index && this.#position + this.frameNs);
    this.#lastTime = time;
    const { hasFixedRate, minGapNs = MIN_GAP_NS } = this.container;
    this.#position = index && Math.max(time - this.#origin, this.#position + minGapNs);
    if (index === 1 && this.awaitsRate) this.#measuredNs = usualGap(this.#position);
    if (hasFixedRate) this.#checkFixedRate(index, log);
    this.#count++;
    return hasFixedRate ? index * this.frameNs : this.#position;
  }

  #checkFixedRate(index: number, log: Logger): void {
    const offNs = Math.abs(this.#position - index * this.frameNs);
    const isGiven = this.givenNs !== undefined;
    if (this.#hasWarned || offNs <= (isGiven ? this.frameNs / 2 : ROUNDING_NS)) return;
    const rate = `${Number((1e9 / this.frameNs).toFixed(3))} Hz`;
    const problem = `${this.path} can hold only a steady rate, and frame ${index} is ${formatDuration(offNs)} off ${rate}`;
    if (!isGiven) {
      const message = `${problem}; write .mp4 or .mkv, or give the rate at which it is to play`;
      throw new RuntimeError('Incompatible', message, { token: tokens.VIDEO_TIMES_UNEVEN });
    }
    log.warn(`${problem}, so it will not play at its capture time; .mp4 or .mkv would keep that`);
    this.#hasWarned = true;
  }
}
