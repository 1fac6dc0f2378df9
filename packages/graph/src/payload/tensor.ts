import { describeValue } from '@hsdk/diagnostics';
import { type DType, describeSpec, isTensor, normalizeSpec, type TensorSpec } from '@hsdk/tensor';
import { checkOptions } from '../options.ts';
import { copiesHint } from '../package-copies.ts';
import { type TensorType, unchanged } from './payload-type.ts';

/** A tensor that satisfies `spec`. Receivers share its slot; nothing is copied. */
export function tensor<D extends DType = DType>(spec: TensorSpec<D> = {}): TensorType<D> {
  checkOptions('t.tensor()', spec, ['dtype', 'shape', 'memory', 'channelOrder']);
  const checked = normalizeSpec(spec);
  // The identity names the bytes, in recordings and topic frames too, so it leaves the order out.
  const identity = `tensor ${describeSpec(checked)}`;
  const name = checked.channelOrder ? `${identity} ${checked.channelOrder}` : identity;
  return Object.freeze({
    kind: 'tensor',
    name,
    identity,
    spec: checked,
    accepts: isTensor,
    explain: (value: unknown, where: string): string =>
      `${where} is ${describeValue(value)}, not a tensor; get one from allocateTensor()${copiesHint()}`,
    seal: unchanged,
  });
}
