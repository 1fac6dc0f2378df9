import { type DType, describeSpec, isTensor, normalizeSpec, type TensorSpec } from '@hsdk/tensor';
import { copiesHint } from '../copies.ts';
import { checkOptions } from '../options.ts';
import { describeValue } from '../refusal.ts';
import { asItIs, type TensorType } from './payload-type.ts';

/** A tensor that satisfies `spec`. Receivers share its slot; nothing is copied. */
export function tensor<D extends DType = DType>(spec: TensorSpec<D> = {}): TensorType<D> {
  checkOptions('t.tensor()', spec, ['dtype', 'shape', 'memory']);
  const checked = normalizeSpec(spec);
  const name = `tensor ${describeSpec(checked)}`;
  return Object.freeze({
    kind: 'tensor',
    name,
    identity: name,
    spec: checked,
    accepts: isTensor,
    explain: (value: unknown, where: string): string =>
      `${where} is ${describeValue(value)}, not a tensor; get one from allocateTensor()${copiesHint()}`,
    seal: asItIs,
  });
}
