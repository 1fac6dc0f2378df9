import { describeValue } from '@hsdk/diagnostics';
import { checkMember, checkSize, explainElement, refusePayload } from './checks.ts';
import { type FixedAccess, isList, type Member, unrolledAccess } from './fixed-access.ts';
import { type FixedType, type IdOf, type Infer, unchanged } from './payload-type.ts';
import { sequenceAccess } from './sequence-access.ts';
import { isVarying, type VaryingAccess, varyingCodec } from './varying.ts';

/** A fixed number of elements of one fixed-layout type. */
export interface ArrayType<E extends FixedType = FixedType, N extends number = number>
  extends FixedType<Infer<E>[], { element: IdOf<E>; length: N }> {
  /** Tells it from other payload types. */
  readonly kind: 'array';
  /** The type of each element. */
  readonly element: E;
  /** How many elements it has. */
  readonly length: N;
}

/** A longer array is visited by loops. */
export const MAX_UNROLLED = 16;

function areNumbers(list: ArrayLike<unknown>): boolean {
  for (let i = 0; i < list.length; i++) if (typeof list[i] !== 'number') return false;
  return true;
}

/** `length` elements of a scalar, text, array, list or struct type. */
export function array<E extends FixedType, N extends number>(
  element: E,
  length: N,
): ArrayType<E, N> {
  checkMember(element, "an array's element");
  if (!Number.isInteger(length) || length < 1) {
    refusePayload(`an array's length must be a positive integer, not ${describeValue(length)}`);
  }
  const name = `${element.name}[${length}]`;
  const stride = element.codec.bytes;
  checkSize(stride * length, name);
  const member = (_: unknown, key: number): Member => ({
    key,
    type: element,
    offset: key * stride,
  });
  const varies = isVarying(element.codec);
  const { accepts, ...codec } =
    (varies && sequenceAccess(element, { max: length, isCounted: false })) ||
    (length <= MAX_UNROLLED && unrolledAccess('array', Array.from({ length }, member))) ||
    loopedAccess(element, length);

  return Object.freeze({
    kind: 'array',
    name,
    identity: `${element.identity}[${length}]`,
    element,
    length,
    seal: unchanged,
    accepts,
    explain(value: unknown, where: string): string {
      if (!isList(value) || value.length !== length) {
        return `${where} is ${describeValue(value)}, but ${name} holds an array of ${length}`;
      }
      return explainElement(element, value, where);
    },
    codec: varies
      ? varyingCodec(stride * length, codec as VaryingAccess)
      : Object.freeze({ bytes: stride * length, ...codec }),
  });
}

function loopedAccess({ accepts, codec, kind }: FixedType, length: number): FixedAccess {
  const { bytes: stride, write, read, readInto, copyInto, clone } = codec;
  // A double that passes through a call which is not inlined is boxed, so these take a loop of their own.
  const isDoubles = kind === 'f64';
  const isFlat = kind !== 'struct' && kind !== 'array';
  return {
    accepts(value) {
      if (!isList(value) || value.length !== length) return false;
      if (isDoubles) return areNumbers(value);
      for (let i = 0; i < length; i++) if (!accepts(value[i])) return false;
      return true;
    },
    write(view, offset, value) {
      const items = value as number[];
      if (isDoubles)
        for (let i = 0; i < length; i++) view.setFloat64(offset + i * 8, items[i], true);
      else for (let i = 0; i < length; i++) write(view, offset + i * stride, items[i]);
    },
    read(view, offset) {
      const items = new Array<unknown>(length);
      for (let i = 0; i < length; i++) items[i] = read(view, offset + i * stride);
      return items;
    },
    readInto(view, offset, target) {
      const items = target as unknown[];
      if (isDoubles)
        for (let i = 0; i < length; i++) items[i] = view.getFloat64(offset + i * 8, true);
      else
        for (let i = 0; i < length; i++) items[i] = readInto(view, offset + i * stride, items[i]);
      return items;
    },
    copyInto(value, target) {
      const from = value as unknown[];
      const to = target as unknown[];
      if (isDoubles) for (let i = 0; i < length; i++) to[i] = from[i];
      else for (let i = 0; i < length; i++) to[i] = copyInto(from[i], to[i]);
      return to;
    },
    clone: (value) => (isFlat ? (value as unknown[]).slice() : (value as unknown[]).map(clone)),
  };
}
