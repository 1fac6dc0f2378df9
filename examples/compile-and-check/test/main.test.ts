import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

it('prints the report, the depths and the changes', () => {
  const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
  const output = execFileSync(process.execPath, [main], { encoding: 'utf8' });
  expect(output).toContain('error TEMPORAL_INPUT_UNCONNECTED at input fusion.imu');
  expect(output).toContain('fusion.imu: depth 10034 for 1000 Hz');
  expect(output).toContain('fusion.imu: depth 10034 → 20068');
});
