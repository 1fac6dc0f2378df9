// The autopilot as a ROS node, `hsdk run autopilot.ts`, or on a bag, with `--arg bag=IN --arg out=OUT`.
import { Autopilot } from '@hsdk/example-rover';
import { Graph, RealtimeClock, SimulatedClock } from '@hsdk/graph';
import { bagSink, openBag } from '@hsdk/mcap';
import { CMD_VEL, EMERGENCY_STOP, FIX, IMU, JOINT_STATES, SCAN } from './topics.ts';

function fromRobot(graph: Graph) {
  return {
    imu: IMU.subscribe(graph),
    wheels: JOINT_STATES.subscribe(graph),
    gps: FIX.subscribe(graph),
    scan: SCAN.subscribe(graph),
    emergencyStop: EMERGENCY_STOP.subscribe(graph),
  };
}

async function fromBag(graph: Graph, path: string) {
  const bag = await openBag(path);
  const source = bag.source({
    imu: bag.topic(IMU.name, IMU.message),
    wheels: bag.topic(JOINT_STATES.name, JOINT_STATES.message),
    gps: bag.topic(FIX.name, FIX.message),
    scan: bag.topic(SCAN.name, SCAN.message),
    emergencyStop: bag.topic(EMERGENCY_STOP.name, EMERGENCY_STOP.message),
  });
  return graph.op(source, 'bag').out;
}

export default async ({ bag, out = 'commands' }: { bag?: string; out?: string } = {}) => {
  const isLive = bag === undefined;
  const graph = new Graph('autopilot');
  const clock = graph.addClock('default', isLive ? new RealtimeClock() : new SimulatedClock());
  graph.setDefaultClock(clock);
  const autopilot = graph.embed(Autopilot, 'autopilot');
  graph.bindClock(autopilot, 'time', clock);

  const sensors = isLive ? fromRobot(graph) : await fromBag(graph, bag);
  graph.addFlow(IMU.decode(graph, sensors.imu), autopilot.imu);
  graph.addFlow(JOINT_STATES.decode(graph, sensors.wheels), autopilot.wheels);
  graph.addFlow(FIX.decode(graph, sensors.gps), autopilot.gps);
  graph.addFlow(EMERGENCY_STOP.decode(graph, sensors.emergencyStop), autopilot.emergencyStop);
  graph.addFlow(SCAN.decode(graph, sensors.scan), autopilot.scan, {
    queueDepth: 1,
    queuePolicy: 'dropOldest',
  });

  if (isLive) {
    CMD_VEL.publish(graph, autopilot.command);
  } else {
    // Commands for a drive of the past must not reach a robot.
    const sink = graph.op(bagSink({ '/cmd_vel': CMD_VEL.message }), 'commands', { path: out });
    graph.addFlow(CMD_VEL.encode(graph, autopilot.command), sink.in['/cmd_vel']);
  }
  return graph;
};
