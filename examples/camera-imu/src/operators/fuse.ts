import type { Result } from '@hsdk/diagnostics';
import {
  Contract,
  drainAll,
  type ExecutionContext,
  Input,
  ms,
  Operator,
  Output,
  onWindow,
  type PayloadType,
  type Time,
} from '@hsdk/graph';
import { IDENTITY, multiply, turn, ZERO } from '../attitude/rotation.ts';
import { Attitude, Pose } from '../payloads.ts';

/** How long a frame waits for the IMU, and how far ahead the last sample may be trusted. */
const PATIENCE = ms(100);

/** Gives each frame the orientation at the moment of its capture. Frames may be of any type. */
export class Fuse extends Operator {
  readonly frame: Input;
  readonly attitude = new Input(Attitude);
  readonly pose = new Output(Pose);
  private newest = { orientation: IDENTITY, rate: ZERO, samples: 0 };
  private newestTime: Time = Number.NEGATIVE_INFINITY;

  constructor(frameType: PayloadType) {
    super();
    this.frame = new Input(frameType);
  }

  // Once per frame, as soon as the IMU has caught up with it, with all that was captured up to it.
  // The runtime does the waiting and the matching, so the result is the same live and from a file.
  override contract(): Contract {
    return new Contract()
      .trigger(onWindow({ anchor: this.frame, maxWait: PATIENCE }))
      .input(this.attitude, drainAll());
  }

  compute(ctx: ExecutionContext): Result {
    const batch = this.attitude.receiveBatch().unwrap();
    const samplesBefore = this.newest.samples;
    if (batch.length > 0 && batch.at(-1).samples > samplesBefore) {
      this.newest = batch.at(-1);
      this.newestTime = batch.captureTime(batch.length - 1);
    }
    const { orientation, rate, samples } = this.newest;
    const age = ctx.activationTime - this.newestTime;
    const fresh = Math.abs(age) <= PATIENCE;
    return this.pose.emit({
      orientation: fresh ? multiply(orientation, turn(rate, age / 1e9)) : orientation,
      imuSamples: samples - samplesBefore,
      fresh,
    });
  }
}
