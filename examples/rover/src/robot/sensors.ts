import {
  type ExecutionContext,
  hz,
  type Infer,
  Input,
  Operator,
  Output,
  type PayloadType,
  seconds,
} from '@hsdk/graph';
import { Imu, Point, Scan, Truth, Wheels } from '../payloads.ts';
import { direction, distance, ROCK, TREES } from '../world.ts';

/** Gives a random error of at most `size`, either way. */
type Noise = (size: number) => number;

/** Makes a sensor, which measures the truth `rate` times a second until it dies. */
function sensor<P extends PayloadType>(
  type: P,
  rate: number,
  measure: (truth: Truth, noise: Noise) => Infer<P> | undefined,
) {
  return class Sensor extends Operator {
    readonly truth = new Input(Truth);
    readonly out = new Output(type, { rate: hz(rate) });
    readonly diesAt: number;
    lastPeriod = -1;
    seed = rate;

    constructor(diesAt: number) {
      super();
      this.diesAt = diesAt;
    }

    // With Math.random(), a replay would not give the same samples.
    readonly noise: Noise = (size) => {
      this.seed = (this.seed * 48271) % 0x7fffffff;
      return size * ((2 * this.seed) / 0x7fffffff - 1);
    };

    compute(ctx: ExecutionContext) {
      const period = Math.floor(ctx.activationTime / seconds(1 / rate));
      if (period === this.lastPeriod || ctx.activationTime >= this.diesAt) return;
      this.lastPeriod = period;
      const value = measure(this.truth.receiveData().unwrap(), this.noise);
      if (value !== undefined) return this.out.emit(value);
    }
  };
}

/** A gyro with a small bias. */
export const Gyro = sensor(Imu, 400, ({ velocity }, noise) => ({
  turnRate: velocity.turnRate + 0.005 + noise(0.05),
}));

/** Wheels that are not quite the size that they should be. */
export const Encoders = sensor(Wheels, 50, ({ wheels }) => ({
  left: wheels.left * 1.02,
  right: wheels.right * 1.023,
}));

export const Gps = sensor(Point, 5, ({ pose }, noise) => {
  if (pose.x > TREES.from && pose.x < TREES.to) return undefined;
  return { x: pose.x + noise(0.15), y: pose.y + noise(0.15) };
});

export const RAYS = 360;
export const LIDAR_RANGE = 4;

export const Lidar = sensor(Scan, 10, ({ pose }, noise) => {
  const hits = [];
  const toRock = distance(pose, ROCK);
  for (let ray = 0; ray < RAYS; ray++) {
    const bearing = (2 * Math.PI * ray) / RAYS;
    const angle = pose.heading + bearing - direction(pose, ROCK);
    const miss = toRock * Math.sin(angle);
    if (Math.abs(miss) > ROCK.radius) continue;
    const range = toRock * Math.cos(angle) - Math.sqrt(ROCK.radius ** 2 - miss ** 2);
    if (range > 0 && range < LIDAR_RANGE) hits.push({ bearing, range: range + noise(0.02) });
  }
  return hits;
});
