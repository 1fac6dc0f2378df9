// The Autoware reference system, github.com/ros-realtime/reference-system, with its default timing.

/** What a node does, and the topics that it reads. It publishes under its own name. */
export type NodeSpec =
  | { readonly kind: 'sensor' | 'cyclic'; readonly inputs: string[]; readonly periodMs: number }
  | { readonly kind: 'transform' | 'fusion' | 'command'; readonly inputs: string[] };

const sensor = (periodMs: number): NodeSpec => ({ kind: 'sensor', inputs: [], periodMs });
const transform = (input: string): NodeSpec => ({ kind: 'transform', inputs: [input] });
const fusion = (...inputs: string[]): NodeSpec => ({ kind: 'fusion', inputs });
const command = (input: string): NodeSpec => ({ kind: 'command', inputs: [input] });

export const PLANNER_PERIOD_MS = 100;

/** From the lidars to the collision estimator. */
export const hotPath: Readonly<Record<string, NodeSpec>> = {
  FrontLidarDriver: sensor(100),
  RearLidarDriver: sensor(100),
  PointsTransformerFront: transform('FrontLidarDriver'),
  PointsTransformerRear: transform('RearLidarDriver'),
  PointCloudFusion: fusion('PointsTransformerFront', 'PointsTransformerRear'),
  RayGroundFilter: transform('PointCloudFusion'),
  EuclideanClusterDetector: transform('RayGroundFilter'),
  ObjectCollisionEstimator: transform('EuclideanClusterDetector'),
};

/** The 24 nodes. The cluster detector's two independent connections are an entry each. */
export const nodes: Readonly<Record<string, NodeSpec>> = {
  ...hotPath,
  PointCloudMap: sensor(120),
  Visualizer: sensor(60),
  Lanelet2Map: sensor(100),
  EuclideanClusterSettings: sensor(25),
  EuclideanIntersection: transform('EuclideanClusterSettings'),
  IntersectionOutput: command('EuclideanIntersection'),
  VoxelGridDownsampler: transform('PointCloudFusion'),
  PointCloudMapLoader: transform('PointCloudMap'),
  NDTLocalizer: fusion('VoxelGridDownsampler', 'PointCloudMapLoader'),
  Lanelet2GlobalPlanner: fusion('Visualizer', 'NDTLocalizer'),
  Lanelet2MapLoader: fusion('Lanelet2Map', 'Lanelet2GlobalPlanner'),
  ParkingPlanner: transform('Lanelet2MapLoader'),
  LanePlanner: transform('Lanelet2MapLoader'),
  BehaviorPlanner: {
    kind: 'cyclic',
    periodMs: PLANNER_PERIOD_MS,
    inputs: [
      'ObjectCollisionEstimator',
      'NDTLocalizer',
      'Lanelet2GlobalPlanner',
      'Lanelet2MapLoader',
      'ParkingPlanner',
      'LanePlanner',
    ],
  },
  MPCController: transform('BehaviorPlanner'),
  VehicleInterface: fusion('MPCController', 'BehaviorPlanner'),
  VehicleDBWSystem: command('VehicleInterface'),
};
