// Writes a bag of one drive, with no DDS: `hsdk run record.ts --simulated --arg bag=drive`.
import { buildRover } from '@hsdk/example-rover';
import { bagSink } from '@hsdk/mcap';
import { CMD_VEL, EMERGENCY_STOP, FIX, IMU, JOINT_STATES, SCAN } from './topics.ts';

const Bag = bagSink({
  '/imu': IMU.message,
  '/joint_states': JOINT_STATES.message,
  '/fix': FIX.message,
  '/scan': SCAN.message,
  '/emergency_stop': EMERGENCY_STOP.message,
  '/cmd_vel': CMD_VEL.message,
});

export default ({ bag = 'drive' } = {}) => {
  const { graph, robot, autopilot } = buildRover();
  const sink = graph.op(Bag, 'bag', { path: bag });
  graph.addFlow(IMU.encode(graph, robot.imu), sink.in['/imu']);
  graph.addFlow(JOINT_STATES.encode(graph, robot.wheels), sink.in['/joint_states']);
  graph.addFlow(FIX.encode(graph, robot.gps), sink.in['/fix']);
  graph.addFlow(SCAN.encode(graph, robot.scan), sink.in['/scan']);
  graph.addFlow(EMERGENCY_STOP.encode(graph, robot.emergencyStop), sink.in['/emergency_stop']);
  graph.addFlow(CMD_VEL.encode(graph, autopilot.command), sink.in['/cmd_vel']);
  return graph;
};
