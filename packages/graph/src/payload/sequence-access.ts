import { generateCode } from '../generate-code.ts';
import { isList } from './fixed-access.ts';
import type { FixedType } from './payload-type.ts';
import {
  COUNT_BYTES,
  cursor,
  encodedSize,
  isVarying,
  refuseCount,
  type VaryingAccess,
  zeroOf,
} from './varying.ts';

/** The functions that visit each element of a list, or of an array whose elements vary in size. */
export interface SequenceAccess extends VaryingAccess {
  /** Sets an array's length, keeping the elements that it takes off for when it grows again. */
  readonly resize: (items: unknown[], length: number) => void;
}

/** How many elements there are: exactly `max`, or as many as a count before them says. */
interface Extent {
  readonly max: number;
  readonly isCounted: boolean;
}

export function sequenceAccess(element: FixedType, extent: Extent): SequenceAccess {
  return generatedAccess(element, extent) ?? loopedAccess(element, extent);
}

/** By array, the objects that were taken off its end. */
const spares = new WeakMap<unknown[], unknown[]>();

function sparesOf(items: unknown[]): unknown[] {
  let kept = spares.get(items);
  if (kept === undefined) {
    kept = [];
    spares.set(items, kept);
  }
  return kept;
}

/** Loops of the type's own, in which V8 sees one kind of element, inlines its calls and boxes no double. */
function generatedAccess(
  element: FixedType,
  { max, isCounted }: Extent,
): SequenceAccess | undefined {
  const { accepts, codec } = element;
  const varies = isVarying(codec);
  const head = isCounted ? COUNT_BYTES : 0;
  const isObject = ['struct', 'array', 'list'].includes(element.kind);
  const blank = isObject ? () => zeroOf(element) : zeroOf(element);
  const each = 'for (let i = 0; i < length; i++)';
  const step = varies ? 'at = cursor.at;' : `at += ${codec.bytes};`;
  const readCount = isCounted
    ? `const length = view.getUint32(at, true);
       if (length > ${max}) refuseCount(length, ${max}, 'elements');
       at += ${head};`
    : `const length = ${max};`;
  // Setting `length` lets V8 shrink the array's storage, which it must then allocate again.
  // Optimised calls of `pop` and `push` leave the storage as it is.
  const resize = isObject
    ? `const kept = sparesOf(items);
       while (items.length > length) kept.push(items.pop());
       while (items.length < length) items.push(kept.length > 0 ? kept.pop() : blank());`
    : `while (items.length > length) items.pop();
       while (items.length < length) items.push(blank);`;
  const { bytes: _, ...calls } = codec;
  return generateCode(
    { ...calls, accepts, isList, cursor, refuseCount, sparesOf, blank },
    `function resize(items, length) { ${resize} }
    return {
      resize,
      accepts(items) {
        if (!isList(items)) return false;
        const { length } = items;
        if (!(length ${isCounted ? '<=' : '==='} ${max})) return false;
        ${each} if (!accepts(items[i])) return false;
        return true;
      },
      sizeOf(items) {
        const { length } = items;
        let size = ${head};
        ${varies ? `${each} size += sizeOf(items[i]);` : `size += length * ${codec.bytes};`}
        return size;
      },
      write(view, at, items) {
        const { length } = items;
        ${isCounted ? `view.setUint32(at, length, true); at += ${head};` : ''}
        ${each} { ${varies ? 'at = write(view, at, items[i]);' : `write(view, at, items[i]); ${step}`} }
        return at;
      },
      read(view, at) {
        ${readCount}
        const items = ${isObject ? 'new Array(length)' : '[]'};
        ${each} { ${isObject ? 'items[i] = read(view, at);' : 'items.push(read(view, at));'} ${step} }
        cursor.at = at;
        return items;
      },
      readInto(view, at, items) {
        ${readCount}
        if (items.length !== length) resize(items, length);
        ${each} { ${isObject ? 'readInto(view, at, items[i]);' : 'items[i] = read(view, at);'} ${step} }
        cursor.at = at;
        return items;
      },
      copyInto(items, to) {
        const { length } = items;
        if (to.length !== length) resize(to, length);
        ${each} ${isObject ? 'copyInto(items[i], to[i]);' : 'to[i] = copyInto(items[i]);'}
        return to;
      },
      clone: (items) => ${isObject ? 'items.map(clone)' : 'items.slice()'},
    };`,
  );
}

function loopedAccess(element: FixedType, { max, isCounted }: Extent): SequenceAccess {
  const { accepts, codec } = element;
  const head = isCounted ? COUNT_BYTES : 0;

  function resize(items: unknown[], length: number): void {
    const kept = sparesOf(items);
    while (items.length > length) kept.push(items.pop());
    while (items.length < length) items.push(kept.pop() ?? zeroOf(element));
  }

  function readInto(view: DataView, start: number, target: unknown): unknown {
    const items = target as unknown[];
    const length = isCounted ? view.getUint32(start, true) : max;
    if (length > max) refuseCount(length, max, 'elements');
    resize(items, length);
    let at = start + head;
    for (let i = 0; i < length; i++) {
      items[i] = codec.readInto(view, at, items[i]);
      at = isVarying(codec) ? cursor.at : at + codec.bytes;
    }
    cursor.at = at;
    return items;
  }

  return {
    resize,
    accepts(items) {
      if (!isList(items) || !(isCounted ? items.length <= max : items.length === max)) return false;
      for (let i = 0; i < items.length; i++) if (!accepts(items[i])) return false;
      return true;
    },
    sizeOf(value) {
      const items = value as unknown[];
      let size = head;
      for (let i = 0; i < items.length; i++) size += encodedSize(codec, items[i]);
      return size;
    },
    write(view, start, value) {
      const items = value as unknown[];
      if (isCounted) view.setUint32(start, items.length, true);
      let at = start + head;
      for (let i = 0; i < items.length; i++) {
        codec.write(view, at, items[i]);
        at += encodedSize(codec, items[i]);
      }
      return at;
    },
    read: (view, at) => readInto(view, at, []),
    readInto,
    copyInto(value, target) {
      const [from, to] = [value as unknown[], target as unknown[]];
      resize(to, from.length);
      for (let i = 0; i < from.length; i++) to[i] = codec.copyInto(from[i], to[i]);
      return to;
    },
    clone: (items) => (items as unknown[]).map(codec.clone),
  };
}
