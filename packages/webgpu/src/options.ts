import { isTensorType, type TensorType } from '@hsdk/graph';
import { OptionChecker } from '@hsdk/graph/add-on';
import type { MemoryKind } from '@hsdk/tensor';
import { tokens } from './tokens.ts';

/** Checks options, and refuses them with this package's token. */
export const check: OptionChecker = new OptionChecker(tokens.GPU_OPTION_INVALID);

/** Requires a tensor type that a pool can be made for, in the given memory if one is. */
export function checkTensorType(name: string, type: TensorType, memory?: MemoryKind): void {
  const spec = type && isTensorType(type) ? type.spec : {};
  if (spec.dtype && spec.shape && spec.memory === (memory ?? spec.memory)) return;
  throw check.error(
    `${name} must be a t.tensor({ dtype, shape${memory ? `, memory: '${memory}'` : ''} })`,
  );
}
