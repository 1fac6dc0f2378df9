// A robot drives at a wall 10 m away. Each 10 Hz range is placed on the map with the 200 Hz
// odometry of its own moment. The odometry drops out for a while, and the contract says what then.
import { compile } from '@hsdk/compile';
import {
  Contract,
  type ExecutionContext,
  Graph,
  hz,
  Input,
  latestWithin,
  ms,
  Operator,
  onEach,
  reuseLast,
  SimulatedClock,
  skip,
  t,
} from '@hsdk/graph';
import { fromIterable } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';

const Reading = t.struct('Reading', { atMs: t.u32, metres: t.f64 });

class PlaceWall extends Operator {
  readonly range = new Input(Reading);
  readonly odometry = new Input(Reading);

  override contract(): Contract {
    return new Contract()
      .trigger(onEach(this.range))
      .input(this.odometry, latestWithin({ maxAge: ms(10) }))
      .onMissing(this.odometry, reuseLast({ maxAge: ms(80), otherwise: skip() }));
  }

  // No buffering and no comparing of stamps: the inputs already belong together.
  compute(ctx: ExecutionContext): void {
    const range = this.range.receiveData().unwrap();
    const odometry = this.odometry.receive().unwrap();
    const wall = odometry.data.metres + range.metres;
    const ageMs = (ctx.activationTime - odometry.captureTime) / 1e6;
    console.log(
      `${range.atMs} ms: wall at ${wall.toFixed(2)} m (odometry ${this.odometry.state}, ${ageMs} ms old)`,
    );
  }
}

const travelled = (atMs: number): number => atMs * 0.002;
const times = (stepMs: number): number[] =>
  Array.from({ length: 600 / stepMs }, (_, index) => index * stepMs);
const ranges = times(100).map((atMs) => ({ atMs, metres: 10 - travelled(atMs) }));
const positions = times(5)
  .filter((atMs) => atMs <= 250 || atMs >= 450)
  .map((atMs) => ({ atMs, metres: travelled(atMs) }));

const captureTime = (reading: { atMs: number }): number => ms(reading.atMs);
const graph = new Graph('mapper', { defaultClock: new SimulatedClock() });
const lidar = graph.op(fromIterable(Reading, ranges, { captureTime, rate: hz(10) }), 'lidar');
const wheels = graph.op(fromIterable(Reading, positions, { captureTime, rate: hz(200) }), 'wheels');
const place = graph.op(PlaceWall, 'place');
graph.addFlow(lidar.out, place.range);
graph.addFlow(wheels.out, place.odometry);

const session = runAsync(compile(graph));
const state = await session.wait();
const { activations, skipped } = session.stats().operators.place;
console.log(`${state}: ${activations} ranges placed, ${skipped} skipped for lack of odometry`);
process.exitCode = state === 'completed' ? 0 : 1;
