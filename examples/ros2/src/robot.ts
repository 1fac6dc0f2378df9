// The simulated robot as a ROS node: `hsdk run robot.ts`.
import { type Faults, Robot } from '@hsdk/example-rover';
import { Graph, RealtimeClock } from '@hsdk/graph';
import { CMD_VEL, EMERGENCY_STOP, FIX, IMU, JOINT_STATES, SCAN } from './topics.ts';

export default (faults: Faults = {}) => {
  const graph = new Graph('robot');
  const clock = graph.addClock('default', new RealtimeClock());
  graph.setDefaultClock(clock);
  const robot = graph.embed(Robot, 'robot', faults);
  graph.bindClock(robot, 'time', clock);

  // The loop closes through the other program, so this flow is no feedback.
  graph.addFlow(CMD_VEL.decode(graph, CMD_VEL.subscribe(graph)), robot.command);
  IMU.publish(graph, robot.imu);
  JOINT_STATES.publish(graph, robot.wheels);
  FIX.publish(graph, robot.gps);
  SCAN.publish(graph, robot.scan);
  EMERGENCY_STOP.publish(graph, robot.emergencyStop);
  return graph;
};
