import { checkOptions } from '@hsdk/graph/add-on';
import type { DeviceSpec } from '@hsdk/runtime';
import { check } from '../options.ts';

/** Options of {@link webgpu}. */
export interface WebGpuOptions {
  /** Which of several adapters to take; `'high-performance'` unless given. */
  readonly powerPreference?: GPUPowerPreference;
  /** Optional features that the shaders need, such as `'shader-f16'`. */
  readonly features?: readonly GPUFeatureName[];
}

/** The device for tensors in `'gpu'` memory, as in `run(plan, { devices: [webgpu()] })`. */
export function webgpu(options: WebGpuOptions = {}): DeviceSpec {
  checkOptions('webgpu()', options, ['powerPreference', 'features']);
  const { powerPreference, features = [] } = options;
  if (![undefined, 'high-performance', 'low-power'].includes(powerPreference)) {
    check.refuse('powerPreference', powerPreference, "'high-performance' or 'low-power'");
  }
  if (!Array.isArray(features))
    check.refuse('features', features, "an array such as ['shader-f16']");
  return { url: new URL('./driver.js', import.meta.url), options };
}
