import type { Point } from './payloads.ts';

// The rover starts at (0, 0), and faces along x. The autopilot is told nothing of the rock or the trees.
export const GOAL: Point = { x: 6, y: 0 };
export const ROCK = { x: 3, y: -0.1, radius: 0.6 };
/** Between these values of x, the GPS has no fix. */
export const TREES = { from: 2, to: 4 };

export const ROVER_RADIUS = 0.25;
/** The distance between the wheels. */
export const TRACK = 0.4;

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function direction(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}
