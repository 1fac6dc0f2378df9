import { Graph, RealtimeClock } from '@hsdk/graph';
import { Autopilot } from './autopilot/autopilot.ts';
import { Drawing } from './drawing.ts';
import { type Faults, Robot } from './robot/robot.ts';

export interface Args extends Faults {
  /** A file to draw the path in. */
  svg?: string;
  overwrite?: boolean;
}

export function buildRover({ svg, overwrite = false, ...faults }: Args = {}) {
  const graph = new Graph('rover');
  const clock = graph.addClock('default', new RealtimeClock());
  graph.setDefaultClock(clock);
  const robot = graph.embed(Robot, 'robot', faults);
  const autopilot = graph.embed(Autopilot, 'autopilot');
  graph.bindClock(robot, 'time', clock);
  graph.bindClock(autopilot, 'time', clock);

  graph.addFlow(robot.imu, autopilot.imu);
  graph.addFlow(robot.wheels, autopilot.wheels);
  graph.addFlow(robot.gps, autopilot.gps);
  graph.addFlow(robot.emergencyStop, autopilot.emergencyStop);
  // A slow planner gets the newest scan, and never holds the robot back.
  graph.addFlow(robot.scan, autopilot.scan, { queueDepth: 1, queuePolicy: 'dropOldest' });
  // This flow closes the loop.
  graph.addFlow(autopilot.command, robot.command, { feedback: true });

  if (svg !== undefined) {
    const drawing = graph.op(Drawing, 'drawing', svg, overwrite);
    graph.addFlow(robot.truth, drawing.truth);
    graph.addFlow(autopilot.pose, drawing.estimate);
    graph.addFlow(robot.gps, drawing.gps);
  }
  return { graph, robot, autopilot };
}

// The `hsdk` command, and the planner's thread, build the graph by calling the default export.
export default (args?: Args) => buildRover(args).graph;
