import { GRAVITY } from '../attitude/rotation.ts';

const DEGREE = Math.PI / 180;

/** The factors that take a gyro's units to rad/s. PX4 writes `rad` for that. */
export const RATE_UNITS: Readonly<Record<string, number>> = {
  'rad/s': 1,
  'deg/s': DEGREE,
  '°/s': DEGREE,
  dps: DEGREE,
  mdps: DEGREE / 1000,
  'mrad/s': 1 / 1000,
  rpm: 6 * DEGREE,
  rad: 1,
  deg: DEGREE,
};

/** The factors that take an accelerometer's units to m/s². */
export const FORCE_UNITS: Readonly<Record<string, number>> = {
  'm/s^2': 1,
  g: GRAVITY,
  mg: GRAVITY / 1000,
};
