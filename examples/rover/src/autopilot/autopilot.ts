import { Graph, Input, Output, t } from '@hsdk/graph';
import { Imu, Point, Pose, Scan, Velocity, Wheels } from '../payloads.ts';
import { Controller } from './controller.ts';
import { Ekf } from './ekf.ts';
import { Planner } from './planner.ts';
import { Watchdog } from './watchdog.ts';

/** From sensors to a safe command. It does not know that the robot is simulated. */
export class Autopilot extends Graph {
  readonly imu = new Input(Imu);
  readonly wheels = new Input(Wheels);
  readonly gps = new Input(Point);
  readonly scan = new Input(Scan);
  readonly emergencyStop = new Input(t.bool);
  readonly command = new Output(Velocity);
  readonly pose = new Output(Pose);

  override compose() {
    this.setDefaultClock(this.importClock('time'));
    const ekf = this.op(Ekf, 'ekf');
    const planner = this.op(Planner, 'planner');
    const controller = this.op(Controller, 'controller');
    const watchdog = this.op(Watchdog, 'watchdog');
    this.addFlow(ekf.pose, planner.pose);
    this.addFlow(ekf.pose, controller.pose);
    this.addFlow(planner.waypoint, controller.waypoint);
    this.addFlow(controller.command, watchdog.wanted);
    // On a thread of its own, a planner that hangs cannot hold up the watchdog.
    this.partition('planning', [planner]);

    this.exportInput(this.imu, ekf.imu);
    this.exportInput(this.wheels, ekf.wheels);
    this.exportInput(this.gps, ekf.gps);
    this.exportInput(this.scan, planner.scan);
    this.exportInput(this.emergencyStop, watchdog.emergencyStop);
    this.exportOutput(this.command, watchdog.command);
    this.exportOutput(this.pose, ekf.pose);
  }
}
