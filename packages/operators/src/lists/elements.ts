import {
  type ArrayType,
  type FixedType,
  isTensorType,
  type ListType,
  type PayloadType,
  type TensorType,
  t,
} from '@hsdk/graph';
import { type Axis, axisBound, maxTensorBytes } from '@hsdk/tensor';
import { checkArgument } from '../arguments.ts';

/** What `split` takes apart and `gather` puts together. A tensor's elements lie along its first axis. */
export type Splittable = ListType | ArrayType | TensorType;

/** The type of one element. */
export type ElementOf<L extends Splittable> = L extends {
  readonly element: infer E extends FixedType;
}
  ? E
  : L extends TensorType<infer D>
    ? TensorType<D>
    : never;

/** A type's elements, and how many of them a value may have. */
export interface Elements {
  readonly type: PayloadType;
  readonly min: number;
  readonly max: number;
}

/** Refuses a type that has no elements to speak of. */
export function elementsOf(list: Splittable, factory: string): Elements {
  if (list?.kind === 'list') return { type: list.element, min: 0, max: list.max };
  if (list?.kind === 'array') return { type: list.element, min: list.length, max: list.length };
  const spec = list && isTensorType(list) ? list.spec : {};
  const [first, ...shape]: readonly Axis[] = spec.shape ?? [];
  checkArgument(
    spec.memory === 'host' && first !== undefined && maxTensorBytes(spec) !== undefined,
    `${factory}'s type`,
    'a t.list, a t.array, or a host tensor with a dtype and at least one axis',
    list?.name ?? list,
  );
  const min = typeof first === 'number' ? first : 0;
  return { type: t.tensor({ ...spec, shape }), min, max: axisBound(first) };
}
