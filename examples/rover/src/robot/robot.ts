import { Graph, Input, Output, seconds, t } from '@hsdk/graph';
import { Imu, Point, Scan, Truth, Velocity, Wheels } from '../payloads.ts';
import { Button } from './button.ts';
import { Plant } from './plant.ts';
import { Referee } from './referee.ts';
import { Encoders, Gps, Gyro, Lidar } from './sensors.ts';

const PARTS = ['imu', 'wheels', 'gps', 'lidar', 'button'] as const;

/** What goes wrong, two seconds into the drive. */
export interface Faults {
  /** This part falls silent. */
  dead?: (typeof PARTS)[number];
  /** Somebody presses the emergency stop. */
  press?: boolean;
}

/** The simulated robot: all that hardware would replace. */
export class Robot extends Graph {
  readonly command = new Input(Velocity);
  readonly imu = new Output(Imu);
  readonly wheels = new Output(Wheels);
  readonly gps = new Output(Point);
  readonly scan = new Output(Scan);
  readonly emergencyStop = new Output(t.bool);
  readonly truth = new Output(Truth);
  private readonly faults: Faults;

  constructor(faults: Faults = {}) {
    super();
    if (faults.dead !== undefined && !PARTS.includes(faults.dead))
      throw new Error(`dead must be one of ${PARTS.join(', ')}; got ${faults.dead}`);
    this.faults = faults;
  }

  override compose() {
    const { dead, press } = this.faults;
    const timeOf = (happens?: boolean) => (happens ? seconds(2) : Infinity);

    this.setDefaultClock(this.importClock('time'));
    const plant = this.op(Plant, 'plant');
    const imu = this.op(Gyro, 'imu', timeOf(dead === 'imu'));
    const wheels = this.op(Encoders, 'wheels', timeOf(dead === 'wheels'));
    const gps = this.op(Gps, 'gps', timeOf(dead === 'gps'));
    const lidar = this.op(Lidar, 'lidar', timeOf(dead === 'lidar'));
    const button = this.op(Button, 'button', timeOf(dead === 'button'), timeOf(press));
    const referee = this.op(Referee, 'referee');
    for (const reader of [imu, wheels, gps, lidar, referee])
      this.addFlow(plant.truth, reader.truth);

    this.exportInput(this.command, plant.command);
    this.exportOutput(this.imu, imu.out);
    this.exportOutput(this.wheels, wheels.out);
    this.exportOutput(this.gps, gps.out);
    this.exportOutput(this.scan, lidar.out);
    this.exportOutput(this.emergencyStop, button.pressed);
    this.exportOutput(this.truth, plant.truth);
  }
}
