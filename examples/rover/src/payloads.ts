// Metres, seconds and radians. An angle is counter-clockwise, and a heading of 0 is along x.
import { type Infer, t } from '@hsdk/graph';

export const Point = t.struct('Point', { x: t.f64, y: t.f64 });
export type Point = Infer<typeof Point>;

export const Pose = t.struct('Pose', { x: t.f64, y: t.f64, heading: t.f64 });
export type Pose = Infer<typeof Pose>;

export const Velocity = t.struct('Velocity', { speed: t.f64, turnRate: t.f64 });
export type Velocity = Infer<typeof Velocity>;
export const STOP: Velocity = { speed: 0, turnRate: 0 };

export const Imu = t.struct('Imu', { turnRate: t.f64 });

/** How far each wheel has rolled since the start, so that a lost sample loses no distance. */
export const Wheels = t.struct('Wheels', { left: t.f64, right: t.f64 });
export type Wheels = Infer<typeof Wheels>;

/** The lidar's rays that hit something, as seen from the rover. In the open it is empty. */
export const Scan = t.list(t.struct('Hit', { bearing: t.f32, range: t.f32 }), 360);

/** What really happens. Only the simulated robot knows it. */
export const Truth = t.struct('Truth', { pose: Pose, velocity: Velocity, wheels: Wheels });
export type Truth = Infer<typeof Truth>;
