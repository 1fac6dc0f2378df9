import {
  Contract,
  Graph,
  hz,
  type Infer,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onClock,
  onEach,
  RealtimeClock,
  type Received,
  reuseLast,
  skip,
  t,
} from '@hsdk/graph';
import { same } from './support.ts';

const Scan = t.array(t.f32, 360);
const Odometry = t.struct('Odometry', { x: t.f64, y: t.f64, stamp: t.u64 });
const Points = t.message<{ xy: [number, number][] }>('Points');
same<Infer<typeof Odometry>, { x: number; y: number; stamp: bigint }>();

declare function toWorld(
  ranges: readonly number[],
  where: Received<typeof Odometry>,
): Infer<typeof Points>;

class Lidar extends Operator {
  readonly scan = new Output(Scan);
  constructor(readonly options: { device: string }) {
    super();
  }
  override contract() {
    return new Contract().trigger(onClock({ rate: hz(10) }));
  }
  async compute() {
    return this.scan.emit([]);
  }
}

class Wheels extends Operator {
  readonly odometry = new Output(Odometry);
  compute() {}
}

class PlaceScan extends Operator {
  readonly scan = new Input(Scan);
  readonly odometry = new Input(Odometry);
  readonly points = new Output(Points);

  override contract() {
    return new Contract()
      .trigger(onEach(this.scan))
      .input(this.odometry, latestWithin({ maxAge: ms(10) }))
      .onMissing(this.odometry, reuseLast({ maxAge: ms(80), otherwise: skip() }));
  }

  compute() {
    const ranges = this.scan.receiveData().unwrap();
    const where = this.odometry.receiveData().unwrap();
    return this.points.emit(toWorld(ranges, where));
  }
}

const graph = new Graph('mapper', { defaultClock: new RealtimeClock() });
const lidar = graph.op(Lidar, 'lidar', { device: '/dev/ttyUSB0' });
const wheels = graph.op(Wheels, 'wheels');
const place = graph.op(PlaceScan, 'place');
graph.addFlow(lidar.scan, place.scan, { queueDepth: 4 });
graph.addFlow(wheels.odometry, place.odometry);

// @ts-expect-error a reversed flow
graph.addFlow(place.scan, lidar.scan);
// @ts-expect-error two inputs
graph.addFlow(place.scan, place.scan);
// @ts-expect-error a misspelt port
graph.addFlow(lidar.scna, place.scan);
// @ts-expect-error a field that is no port
lidar.options;
// @ts-expect-error a misspelt flow option
graph.addFlow(lidar.scan, place.scan, { queuedepth: 4 });
// @ts-expect-error an unknown policy
graph.addFlow(lidar.scan, place.scan, { queuePolicy: 'drop' });
// @ts-expect-error a wrong argument
graph.op(Lidar, 'a', { device: 0 });
// @ts-expect-error a misspelt option
graph.op(Lidar, 'a', { device: '', baud: 9600 });
// @ts-expect-error a missing argument
graph.op(Lidar, 'a');
// @ts-expect-error an argument too many
graph.op(Wheels, 'a', 1);
// @ts-expect-error no operator
graph.op(Date, 'a');
