import type { Quaternion, Vector } from '../payloads.ts';

type Q = Readonly<Quaternion>;
type V = Readonly<Vector>;

/** No rotation. */
export const IDENTITY: Q = Object.freeze({ w: 1, x: 0, y: 0, z: 0 });

/** The zero vector. */
export const ZERO: V = Object.freeze({ x: 0, y: 0, z: 0 });

/** Standard gravity, in m/s². */
export const GRAVITY = 9.80665;

/** `a + b × factor`. */
export function addScaled(a: V, b: V, factor: number): Vector {
  return { x: a.x + b.x * factor, y: a.y + b.y * factor, z: a.z + b.z * factor };
}

/** The cross product. */
export function cross(a: V, b: V): Vector {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
}

/** A vector's length. */
export function length({ x, y, z }: V): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/** The rotation `b` followed by `a`, brought back to unit length. */
export function multiply(a: Q, b: Q): Quaternion {
  const w = a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z;
  const x = a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y;
  const y = a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x;
  const z = a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w;
  const size = Math.sqrt(w * w + x * x + y * y + z * z);
  return { w: w / size, x: x / size, y: y / size, z: z / size };
}

/** The opposite rotation. */
export function inverse({ w, x, y, z }: Q): Quaternion {
  return { w, x: -x, y: -y, z: -z };
}

/** The rotation that turning at `rate` for `seconds` makes. */
export function turn(rate: V, seconds: number): Quaternion {
  const speed = length(rate);
  const half = (speed * seconds) / 2;
  const scale = speed === 0 ? 0 : Math.sin(half) / speed;
  return { w: Math.cos(half), x: rate.x * scale, y: rate.y * scale, z: rate.z * scale };
}

/** A vector, rotated. */
export function rotate(q: Q, v: V): Vector {
  const axis = { x: q.x, y: q.y, z: q.z };
  const side = cross(axis, v);
  return addScaled(addScaled(v, side, 2 * q.w), cross(axis, side), 2);
}

/** The shortest rotation that makes a vector point up. */
export function levelling(v: V): Quaternion {
  const w = length(v) + v.z;
  if (w > 1e-9) return multiply(IDENTITY, { w, x: v.y, y: -v.x, z: 0 });
  return v.z < 0 ? { w: 0, x: 1, y: 0, z: 0 } : IDENTITY;
}

/** Which way is up, in the IMU's axes. */
export function upOf(orientation: Q): Vector {
  return rotate(multiply(IDENTITY, inverse(orientation)), { x: 0, y: 0, z: 1 });
}

/** How far two orientations disagree on which way is up, in degrees. Heading plays no part. */
export function tiltDegrees(a: Q, b: Q): number {
  const [u, v] = [upOf(a), upOf(b)];
  return (Math.atan2(length(cross(u, v)), u.x * v.x + u.y * v.y + u.z * v.z) * 180) / Math.PI;
}
