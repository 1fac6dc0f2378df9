import { expect, test } from 'vitest';
import { linesPrintedBy } from '../../../tools/checks/program.ts';

test('prints the report, the depths and the changes', async () => {
  const output = (await linesPrintedBy(new URL('../dist/main.js', import.meta.url))).join('\n');
  expect(output).toContain('error TEMPORAL_INPUT_UNCONNECTED at input fusion.imu');
  expect(output).toContain('fusion.imu: depth 10034 for 1000 Hz');
  expect(output).toContain('fusion.imu: depth 10034 → 20068');
});
