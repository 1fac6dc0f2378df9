import { AttitudeFilter, levelling, tiltDegrees } from '@hsdk/camera-imu';
import { describe, expect, it } from 'vitest';
import { flight, Mahony, rmsTilt } from './flights.ts';

const biases = [
  { x: 0.08, y: 0, z: 0 },
  { x: 0, y: -0.08, z: 0 },
  { x: 0, y: 0, z: 0.08 },
];
const mahonyGains = [
  [1, 0.1],
  [0.5, 0.05],
  [0.3, 0.03],
];
const still = { x: 0, y: 0, z: 0 };

describe('on synthetic drone flights', () => {
  it.each([1, 2, 3, 4, 5, 6])(
    "flight %i is within 5°, and beats Mahony's filter at each gain",
    (seed) => {
      const samples = flight({ seed, speed: 1, bias: biases[seed % 3] });
      const error = rmsTilt(new AttitudeFilter(), samples);
      expect(error).toBeLessThan(5);
      for (const [kp, ki] of mahonyGains) {
        expect(error).toBeLessThan(rmsTilt(new Mahony(kp, ki), samples));
      }
    },
  );

  it('finds the bias across the thrust axis', () => {
    const filter = new AttitudeFilter();
    rmsTilt(filter, flight({ seed: 1, speed: 1, bias: biases[1] }));
    expect(filter.bias.y).toBeCloseTo(-0.08, 2);
  });

  it.each([0.2, 3])('recovers from %f s without samples', (gap) => {
    const samples = flight({ seed: 2, speed: 1, bias: biases[2] });
    const broken = samples.filter(({ s }) => s < 20 || s > 20 + gap);
    expect(rmsTilt(new AttitudeFilter(), broken)).toBeLessThan(5);
  });
});

it.each([
  { x: 0, y: 0, z: 9.8 },
  { x: 0, y: 0, z: -9.8 },
  { x: 9.8, y: 0, z: 0 },
])('starts level when at rest with %j up, even after a blank first sample', (accel) => {
  const filter = new AttitudeFilter();
  filter.update({ gyro: still, accel: still }, 0);
  for (let i = 0; i < 400; i++) filter.update({ gyro: still, accel }, i % 2 ? 0.01 : 0);
  expect(tiltDegrees(filter.orientation, levelling(accel))).toBeLessThan(0.01);
});
