// The rover, with a planner that blocks its thread for good once the rover is half a metre on its way.
import { Planner } from '../dist/autopilot/planner.js';

export { default } from '../dist/rover.js';

const { compute } = Planner.prototype;
Planner.prototype.compute = function () {
  if (this.pose.receiveData().unwrap().x > 0.5)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return compute.call(this);
};
