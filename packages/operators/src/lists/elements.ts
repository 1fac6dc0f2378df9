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
import { check } from '../arguments.ts';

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
  /** The most that one element takes. */
  readonly bytes: number;
  readonly min: number;
  readonly max: number;
}

/** Refuses a type that has no elements to speak of. */
export function elementsOf(list: Splittable, factory: string): Elements {
  if (list?.kind === 'list' || list?.kind === 'array') {
    const [min, max] = list.kind === 'list' ? [0, list.max] : [list.length, list.length];
    return { type: list.element, bytes: list.element.codec.bytes, min, max };
  }
  const spec = list && isTensorType(list) ? list.spec : {};
  const [first, ...shape]: readonly Axis[] = spec.shape ?? [];
  check.that(
    spec.memory === 'host' && first !== undefined && maxTensorBytes(spec) !== undefined,
    `${factory}'s type`,
    list?.name ?? list,
    'a t.list, a t.array, or a host tensor with a dtype and at least one axis',
  );
  const min = typeof first === 'number' ? first : 0;
  const type = t.tensor({ ...spec, shape });
  return { type, bytes: maxTensorBytes(type.spec) as number, min, max: axisBound(first) };
}
