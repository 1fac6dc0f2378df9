import { setTimeout as sleep } from 'node:timers/promises';
import {
  Contract,
  type ExecutionContext,
  Input,
  Operator,
  Output,
  onReady,
  type TensorType,
  t,
} from '@hsdk/graph';
import type { Trial } from '../../harness/row.ts';
import { stamp } from '../threads/frames.ts';
import { latencyTrial } from '../threads/harness.ts';

/** The number that `stamp` has put on a frame. */
export const numberOn = (data: ArrayLike<number>): number => data[0] + (data[data.length - 1] << 8);

/** Times frames that go there and back, one at a time. */
export class FrameRally {
  private readonly latencies: Float64Array;
  private returned = -1;
  private sentMs = 0;
  private inOrder = true;

  constructor(count: number) {
    this.latencies = new Float64Array(count);
  }

  /** Takes the number that has come back, if any has gone, and gives the next to send; -1 after the last. */
  readonly next = (number: number): number => {
    const nowMs = performance.now();
    if (this.returned >= 0) {
      this.latencies[this.returned] = 500 * (nowMs - this.sentMs);
      this.inOrder &&= number === (this.returned & 0xffff);
    }
    this.sentMs = nowMs;
    return ++this.returned < this.latencies.length ? this.returned : -1;
  };

  trial(): Trial {
    return latencyTrial(this.latencies, this.inOrder && this.returned === this.latencies.length);
  }
}

/** Answers each frame with one of its own, numbered by `next`. It also answers a sample at `first`. */
export class Answer extends Operator {
  readonly first = new Input(t.u32, { optional: true });
  readonly in: Input<TensorType<'u8'>>;
  readonly out: Output<TensorType<'u8'>>;

  constructor(
    bytes: number,
    private readonly next: (number: number) => number,
  ) {
    super();
    this.in = new Input(t.tensor({ dtype: 'u8', shape: [bytes] }));
    this.out = new Output(this.in.type);
  }

  compute(ctx: ExecutionContext): void {
    const frame = this.in.receiveData();
    const number = this.next(frame.ok ? numberOn(frame.value.data) : -1);
    if (number < 0) {
      ctx.complete();
      return;
    }
    const loan = this.out.allocateTensor().unwrap();
    stamp(loan.data, number);
    this.out.emit(loan).unwrap();
  }
}

/** 1080p in RGB. */
export const FULL_HD_BYTES = 1920 * 1080 * 3;

/** How many frames are measured, how many are paced before those, and how far apart they are. */
export const PACED = { frames: 60, settling: 10, periodMs: 33 } as const;

/** Whether a frame is among the last of `count`, which are paced. Those before go at full speed. */
export const isPaced = (number: number, count: number): boolean =>
  number >= count - PACED.frames - PACED.settling;

/** Emits `count` frames of 1080p, with only their ends written, and calls `onFrame` before each. */
export class Camera extends Operator {
  readonly out = new Output(t.tensor({ dtype: 'u8', shape: [FULL_HD_BYTES] }));
  private next = 0;

  constructor(
    private readonly count: number,
    private readonly onFrame: (number: number) => void,
  ) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onReady()).completeAfter(this.count);
  }

  compute(): Promise<void> | undefined {
    this.onFrame(this.next);
    const loan = this.out.allocateTensor().unwrap();
    stamp(loan.data, this.next++);
    this.out.emit(loan).unwrap();
    // A plain timer, as the peer has. A precise one would add its spinning to the figure.
    return isPaced(this.next, this.count) ? sleep(PACED.periodMs) : undefined;
  }
}

/** The CPU that this process takes over the last frames of a stream. */
export class CpuShare {
  /** As a percentage of a core. */
  percent = Number.NaN;
  inOrder = true;
  private seen = 0;
  private start = { usage: process.cpuUsage(), ms: 0 };

  constructor(private readonly count: number) {}

  readonly note = (number: number): void => {
    this.inOrder &&= number === this.seen++;
    if (number === this.count - PACED.frames)
      this.start = { usage: process.cpuUsage(), ms: performance.now() };
    if (number !== this.count - 1) return;
    const { user, system } = process.cpuUsage(this.start.usage);
    this.percent = (user + system) / 10 / (performance.now() - this.start.ms);
  };
}
