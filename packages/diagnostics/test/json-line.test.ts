import { expect, onTestFinished, test, vi } from 'vitest';
import { createDiagnostic, logDiagnostics } from '../src/index.ts';
import { jsonLine } from '../src/logging/json-line.ts';

test.each([
  ['TOPIC_LINK_LOST: ipc://imu is away', 'TOPIC_LINK_LOST'],
  ['GPS: no fix', undefined],
])('the line %s has the token %s', (message, token) => {
  expect(JSON.parse(jsonLine('warn', {}, message)).token).toBe(token);
});

test("a report's line has the token and the operator of its first error", () => {
  vi.stubEnv('HSDK_LOG_FORMAT', 'json');
  const stderr = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => {
    vi.unstubAllEnvs();
    stderr.mockRestore();
  });
  const token = 'RUNTIME_OPERATOR_CALLBACK_FAILED';
  logDiagnostics([
    createDiagnostic('RUNTIME_OPERATOR_RESTARTED', { detail: { operatorPath: 'gps' } }),
    createDiagnostic(token, { detail: { operatorPath: 'fuse' } }),
  ]);
  expect(JSON.parse(stderr.mock.calls[0][0])).toMatchObject({
    level: 'error',
    token,
    operator: 'fuse',
  });
});
