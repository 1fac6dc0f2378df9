import { type Duration, type Graph, seconds } from '@hsdk/graph';
import type { Sensors } from '../fusion.ts';
import { RigCamera, RigImu, RigTracker } from './devices.ts';

/** Adds a simulated camera, IMU and tracker to a graph. They run on any clock. */
export function addRig(graph: Graph, duration: Duration = seconds(30)): Required<Sensors> {
  return {
    frames: graph.op(RigCamera, 'camera', duration).frame,
    imu: graph.op(RigImu, 'imu', duration).imu,
    truth: graph.op(RigTracker, 'truth', duration).truth,
  };
}
