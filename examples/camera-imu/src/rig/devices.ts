import type { Result } from '@hsdk/diagnostics';
import {
  Contract,
  type Duration,
  type ExecutionContext,
  hz,
  Operator,
  Output,
  onClock,
} from '@hsdk/graph';
import { addScaled, upOf } from '../attitude/rotation.ts';
import { Frame, Imu, Quaternion } from '../payloads.ts';
import { handheld, perfectImu } from './motion.ts';
import { seededNoise } from './noise.ts';

/** A simulated device, which measures at a fixed rate for as long as it is told. */
abstract class Device extends Operator {
  protected abstract readonly perSecond: number;

  constructor(private readonly duration: Duration) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onClock({ rate: hz(this.perSecond) }));
  }

  compute(ctx: ExecutionContext): Result | void {
    if (ctx.activationTime >= this.duration) return ctx.complete();
    return this.measure(ctx.activationTime / 1e9);
  }

  protected abstract measure(seconds: number): Result;
}

/** A 60 Hz camera that sees a bright sky over dark ground. */
export class RigCamera extends Device {
  readonly frame = new Output(Frame);
  protected readonly perSecond = 60;

  protected measure(seconds: number): Result {
    const up = upOf(handheld.orientation(seconds));
    // The picture is drawn straight into a slot of the output's pool, and is never copied.
    const picture = this.frame.allocateTensor().unwrap();
    const { data, shape } = picture;
    const [height, width] = shape;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const rise = up.x * width + up.y * (width / 2 - column) + up.z * (height / 2 - row);
        data[row * width + column] = rise > 0 ? 220 : 40;
      }
    }
    return this.frame.emit(picture);
  }
}

/** A 1 kHz IMU with noise, and a gyro bias that the filter has to find. */
export class RigImu extends Device {
  readonly imu = new Output(Imu);
  protected readonly perSecond = 1000;
  private readonly noise = seededNoise(1);

  protected measure(seconds: number): Result {
    const { gyro, accel } = perfectImu(handheld, seconds);
    const biased = addScaled(gyro, { x: 0.02, y: -0.03, z: 0.01 }, 1);
    return this.imu.emit({
      gyro: addScaled(biased, this.noise(), 0.01),
      accel: addScaled(accel, this.noise(), 0.2),
    });
  }
}

/** A 120 Hz motion-capture system, which knows the true orientation. */
export class RigTracker extends Device {
  readonly truth = new Output(Quaternion);
  protected readonly perSecond = 120;

  protected measure(seconds: number): Result {
    return this.truth.emit(handheld.orientation(seconds));
  }
}
