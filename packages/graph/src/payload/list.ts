import { describeValue, RuntimeError } from '@hsdk/diagnostics';
import { checkMember, checkSize, explainElement, refusePayload } from './checks.ts';
import { isList } from './fixed-access.ts';
import { type FixedType, type IdOf, type Infer, unchanged } from './payload-type.ts';
import { sequenceAccess } from './sequence-access.ts';
import { COUNT_BYTES, varyingCodec } from './varying.ts';

/** Up to `max` elements of one fixed-layout type. Its values are ordinary arrays. */
export interface ListType<E extends FixedType = FixedType, N extends number = number>
  extends FixedType<Infer<E>[], { listOf: IdOf<E>; max: N }> {
  /** Tells it from other payload types. */
  readonly kind: 'list';
  /** The type of each element. */
  readonly element: E;
  /** The most elements that a value may have. */
  readonly max: N;
  /**
   * Sets the length of an array that you fill and emit again and again, and gives it back. It reuses
   * the elements that it took off before, so fill in every field. A length above `max` throws.
   */
  resize(items: Infer<E>[], length: number): Infer<E>[];
}

/** Up to `max` elements of a scalar, text, array, list or struct type. One more is refused. */
export function list<E extends FixedType, N extends number>(element: E, max: N): ListType<E, N> {
  checkMember(element, "a list's element");
  if (!Number.isInteger(max) || max < 1) {
    refusePayload(`a list's max must be a positive integer, not ${describeValue(max)}`);
  }
  const name = `${element.name}[<=${max}]`;
  const bytes = COUNT_BYTES + max * element.codec.bytes;
  checkSize(bytes, name);
  const { accepts, resize, ...access } = sequenceAccess(element, { max, isCounted: true });

  return Object.freeze({
    kind: 'list',
    name,
    identity: `${element.identity}[<=${max}]`,
    element,
    max,
    seal: unchanged,
    accepts,
    resize(items: Infer<E>[], length: number): Infer<E>[] {
      if (!Number.isInteger(length) || length < 0 || length > max) {
        const message = `${name} holds 0 to ${max} elements, not ${describeValue(length)}`;
        throw new RuntimeError('InvalidArgument', message);
      }
      resize(items, length);
      return items;
    },
    explain(value: unknown, where: string): string {
      if (!isList(value) || value.length === undefined) {
        return `${where} is ${describeValue(value)}, but ${name} holds an array`;
      }
      return value.length > max
        ? `${where} has ${value.length} elements, but ${name} holds ${max} at most; send fewer, or raise its max`
        : explainElement(element, value, where);
    },
    codec: varyingCodec(bytes, access),
  });
}
