import { escapeControls, nearestName } from '@hsdk/diagnostics';
import { expect, test } from 'vitest';

test('controls are spelt out, and ordinary text in any script is left', () => {
  expect(escapeControls('a\n\t\0\x7f\u2029\ud800')).toBe('a\\n\\t\\u0000\\u007f\\u2029\\ud800');
  expect(escapeControls('C:\\données 相机 📷')).toBe('C:\\données 相机 📷');
});

test.each([
  ['gian', 'gain'],
  ['treshold', 'threshold'],
  ['QUEUE_DEPTH', 'queueDepth'],
  ['rat', 'rate'],
  ['y', undefined],
  ['exposure', undefined],
  ['', undefined],
])('the name nearest to %j is %j', (name, nearest) => {
  expect(nearestName(name, ['x', 'gain', 'rates', 'rate', 'threshold', 'queueDepth'])).toBe(
    nearest,
  );
});
