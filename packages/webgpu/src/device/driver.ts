import { createLogger, RuntimeError } from '@hsdk/diagnostics';
import type { DeviceContext, DeviceDriver } from '@hsdk/runtime';
import { create } from 'webgpu';
import { tokens } from '../tokens.ts';
import { DeviceErrors } from './errors.ts';
import { Gpu } from './gpu.ts';
import { Queue } from './queue.ts';
import type { WebGpuOptions } from './spec.ts';

/** Dawn lives only as long as this is referred to, and its callbacks can outlast a run. */
const dawn = create([]);

function unavailable(message: string): RuntimeError {
  return new RuntimeError('NotFound', message, { token: tokens.GPU_ADAPTER_UNAVAILABLE });
}

/** A device gets the least limits that WebGPU allows, unless it asks for more. */
function allLimitsOf({ limits }: GPUAdapter): Record<string, number> {
  const all: Record<string, number> = {};
  for (const name in limits) {
    const value = limits[name as keyof GPUSupportedLimits];
    if (typeof value === 'number') all[name] = value;
  }
  return all;
}

async function requestDevice(options: WebGpuOptions = {}): Promise<GPUDevice> {
  const { powerPreference = 'high-performance', features = [] } = options;
  const adapter = await dawn.requestAdapter({ powerPreference });
  if (adapter === null) throw unavailable('WebGPU found no GPU on this machine');
  const { description, isFallbackAdapter } = adapter.info;
  const offered = [...adapter.features];
  const lacking = features.filter((feature) => !offered.includes(feature));
  if (lacking.length > 0) {
    throw unavailable(`${description} lacks ${lacking.join(', ')}; it has ${offered.join(', ')}`);
  }
  if (isFallbackAdapter) {
    createLogger({ device: 'webgpu' }).warn(`GPU operators run in software, on ${description}`);
  }
  return adapter.requestDevice({
    requiredFeatures: [...features],
    requiredLimits: allLimitsOf(adapter),
  });
}

/** Opens a WebGPU device for one thread of a run. */
export default async function open({
  options,
  fail,
}: DeviceContext<WebGpuOptions | undefined>): Promise<DeviceDriver> {
  const device = await requestDevice(options);
  const errors = new DeviceErrors(device, fail);
  const queue = new Queue(device, errors);
  return {
    memory: 'gpu',
    attach: (failOperator) => new Gpu(queue, errors, failOperator),
    close(): void {
      errors.close();
      device.destroy();
    },
  };
}
