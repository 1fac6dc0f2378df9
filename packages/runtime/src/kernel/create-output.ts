import type { PlannedOutput } from '@hsdk/compile';
import { isTensorType, type PayloadType } from '@hsdk/graph';
import type { TensorPool, TensorSpec } from '@hsdk/tensor';
import type { InputQueue } from '../edges/input-queue.ts';
import type { TensorStore } from '../edges/storage/tensor-store.ts';
import type { Node } from './node.ts';
import { OutputPort } from './output-port.ts';
import { TensorOutput } from './tensor-output.ts';

/** What an output is made from. */
export interface OutputParts {
  readonly node: Node;
  readonly plan: PlannedOutput;
  readonly type: PayloadType;
  /** The operator's inputs, from which it may forward tensors. */
  readonly inputs: readonly InputQueue[];
  createPool(spec: TensorSpec, slots: number): TensorPool;
}

/** Makes the port that suits an output's payload. A pool in device memory is left to its device. */
export function createOutput({ node, plan, type, inputs, createPool }: OutputParts): OutputPort {
  if (!isTensorType(type)) return new OutputPort(node, plan, type);
  const pool = plan.pool && !plan.pool.memory ? createPool(type.spec, plan.pool.slots) : undefined;
  const output = new TensorOutput(node, plan, type, pool);
  for (const { input, store } of inputs) {
    if (plan.forwards.includes(input)) output.forwards.push((store as TensorStore).origin);
  }
  return output;
}
