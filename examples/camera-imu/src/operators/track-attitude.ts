import type { Result } from '@hsdk/diagnostics';
import { Contract, Input, Operator, Output, onEach, type Time } from '@hsdk/graph';
import { AttitudeFilter } from '../attitude/filter.ts';
import { Attitude, Imu } from '../payloads.ts';

/** Runs the attitude filter on every IMU sample, whether or not the camera is running. */
export class TrackAttitude extends Operator {
  readonly imu = new Input(Imu);
  readonly attitude = new Output(Attitude);
  private readonly filter = new AttitudeFilter();
  private lastTime: Time = Number.NEGATIVE_INFINITY;
  private samples = 0;

  override contract(): Contract {
    return new Contract().trigger(onEach(this.imu));
  }

  compute(): Result {
    const { data, captureTime } = this.imu.selectedSample().unwrap();
    this.filter.update(data, (captureTime - this.lastTime) / 1e9);
    this.lastTime = captureTime;
    const { orientation, rate } = this.filter;
    // What is emitted carries the capture time of the sample that caused it.
    return this.attitude.emit({ orientation, rate, samples: ++this.samples });
  }
}
