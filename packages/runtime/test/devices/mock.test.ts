import { describe, expect, test } from 'vitest';
import { roundTrip, testDevice } from './seam.ts';

const mock = (options = {}) => ({ url: new URL('./mock-driver.js', import.meta.url), options });

describe('a mock device', () => testDevice(mock(), 'RUNTIME_DEVICE_FAILED'));

test.each([
  [[], 'RUNTIME_RESOURCE_UNAVAILABLE', 'devices: [webgpu()]'],
  [[mock({ room: 1 })], 'RUNTIME_RESOURCE_UNAVAILABLE', 'got 1 of its'],
  [[mock({ broken: true })], 'RUNTIME_DEVICE_UNAVAILABLE', 'unplugged'],
  [[mock(), mock()], 'RUNTIME_DEVICE_UNAVAILABLE', 'keep one'],
  [[{ url: 'data:text/javascript,export default 1' }], 'RUNTIME_DEVICE_UNAVAILABLE', 'no function'],
  [
    [{ url: 'data:text/javascript,export default()=>1' }],
    'RUNTIME_DEVICE_UNAVAILABLE',
    'no device',
  ],
])('the devices %j fail the run before any callback', async (devices, token, words) => {
  const { state, records, frames } = await roundTrip(devices);
  expect({ state, frames }).toEqual({ state: 'failed', frames: false });
  expect(records).toMatchObject([{ token, detail: { operatorPath: 'up' } }]);
  expect(records[0].detail.error.message).toContain(words);
});

test('a device is no run option by itself', async () => {
  expect((await roundTrip(mock())).records[0].token).toBe('RUNTIME_OPTION_INVALID');
});

test('every run has given its buffers back and closed its devices', async () => {
  await roundTrip([mock()], { fault: 'overruns' });
  const { opened, closed, live } = globalThis.mockDevices;
  expect(opened).toBeGreaterThan(0);
  expect({ closed, live }).toEqual({ closed: opened, live: 0 });
});

test('a thread with no port on a device opens none', async () => {
  const before = globalThis.mockDevices?.opened;
  const { state } = await roundTrip([mock()], { onWorker: ['up', 'down'] });
  expect({ state, opened: globalThis.mockDevices?.opened }).toEqual({
    state: 'completed',
    opened: before,
  });
});
