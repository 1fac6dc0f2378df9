import { describeValue } from '../refusal.ts';
import { checkMember, checkSize, refusePayload } from './members.ts';
import { asItIs, type FixedType, type IdOf, type Infer } from './payload-type.ts';

/** A fixed number of elements of one fixed-layout type. */
export interface ArrayType<E extends FixedType = FixedType, N extends number = number>
  extends FixedType<Infer<E>[], { element: IdOf<E>; length: N }> {
  readonly kind: 'array';
  readonly element: E;
  readonly length: N;
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function areNumbers(list: ArrayLike<unknown>): boolean {
  for (let i = 0; i < list.length; i++) if (typeof list[i] !== 'number') return false;
  return true;
}

/** `length` elements of a scalar, array or struct type. */
export function array<E extends FixedType, N extends number>(
  element: E,
  length: N,
): ArrayType<E, N> {
  checkMember(element, "an array's element");
  if (!Number.isInteger(length) || length < 1) {
    refusePayload(`an array's length must be a positive integer, not ${describeValue(length)}`);
  }
  const name = `${element.name}[${length}]`;
  const { accepts } = element;
  const { bytes: stride, write, read, readInto } = element.codec;
  checkSize(stride * length, name);
  // A double that passes through a call which is not inlined is boxed, so these take a loop of their own.
  const isDoubles = element.kind === 'f64';

  return Object.freeze({
    kind: 'array',
    name,
    identity: `${element.identity}[${length}]`,
    element,
    length,
    seal: asItIs,
    accepts(value: unknown): boolean {
      if (!isList(value) || value.length !== length) return false;
      if (isDoubles) return areNumbers(value);
      for (let i = 0; i < length; i++) if (!accepts(value[i])) return false;
      return true;
    },
    explain(value: unknown, where: string): string {
      if (!isList(value) || value.length !== length) {
        return `${where} is ${describeValue(value)}, but ${name} holds an array of ${length}`;
      }
      const index = Array.from(value).findIndex((item) => !accepts(item));
      return element.explain(value[index], `${where}[${index}]`);
    },
    codec: Object.freeze({
      bytes: stride * length,
      write(view: DataView, offset: number, value: unknown): void {
        const items = value as number[];
        if (isDoubles)
          for (let i = 0; i < length; i++) view.setFloat64(offset + i * 8, items[i], true);
        else for (let i = 0; i < length; i++) write(view, offset + i * stride, items[i]);
      },
      read(view: DataView, offset: number): unknown[] {
        const items = new Array<unknown>(length);
        for (let i = 0; i < length; i++) items[i] = read(view, offset + i * stride);
        return items;
      },
      readInto(view: DataView, offset: number, target: unknown): unknown {
        const items = target as unknown[];
        if (isDoubles)
          for (let i = 0; i < length; i++) items[i] = view.getFloat64(offset + i * 8, true);
        else
          for (let i = 0; i < length; i++) items[i] = readInto(view, offset + i * stride, items[i]);
        return items;
      },
    }),
  });
}
