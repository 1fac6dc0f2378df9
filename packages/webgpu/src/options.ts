import { RuntimeError } from '@hsdk/diagnostics';
import { isTensorType, type TensorType } from '@hsdk/graph';
import type { MemoryKind } from '@hsdk/tensor';
import { tokens } from './tokens.ts';

/** Refuses an option, saying what it should have been. */
export function refuseOption(name: string, expected: string): never {
  const message = `${name} must be ${expected}`;
  throw new RuntimeError('InvalidArgument', message, { token: tokens.GPU_OPTION_INVALID });
}

/** Requires a tensor type that a pool can be made for, in the given memory if one is. */
export function checkTensorType(name: string, type: TensorType, memory?: MemoryKind): void {
  const spec = type && isTensorType(type) ? type.spec : {};
  if (spec.dtype && spec.shape && spec.memory === (memory ?? spec.memory)) return;
  refuseOption(name, `a t.tensor({ dtype, shape${memory ? `, memory: '${memory}'` : ''} })`);
}
