import type { ExecutionPlan } from '@hsdk/compile';
import type { DeviceSpec } from '@hsdk/runtime';
import { addOnUrl } from '../add-ons.ts';

/** The devices that a plan's pools need. */
export async function devicesFor(plan: ExecutionPlan): Promise<DeviceSpec[]> {
  if (!plan.graph().outputs.some(({ pool }) => pool?.memory === 'gpu')) return [];
  return [{ url: await addOnUrl('@hsdk/webgpu/driver', 'a tensor in GPU memory') }];
}
