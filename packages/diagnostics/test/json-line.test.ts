import { expect, test } from 'vitest';
import { jsonLine } from '../src/logging/json-line.ts';

test.each([
  ['DEVICE_LOST: /dev/ttyUSB0 is away', 'DEVICE_LOST'],
  ['GPS: no fix', undefined],
])('the line %s has the token %s', (message, token) => {
  expect(JSON.parse(jsonLine('warn', {}, message)).token).toBe(token);
});
