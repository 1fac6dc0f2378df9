import { ok, ReusableSuccess } from '@hsdk/diagnostics';
import { TensorHandle } from '@hsdk/tensor';

type Fields = Record<string, unknown>;

const { slice: sliceTypedArray } = Uint8Array.prototype;

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** A port lends the same record for every sample, so it must be neither kept nor frozen. */
function isSample(value: object): boolean {
  return 'captureTime' in value && Object.keys(value).sort().join() === 'captureTime,data,sequence';
}

function copyArray(array: unknown[]): unknown[] {
  const copy = array.slice();
  // Named properties, such as a match's `groups`.
  return Object.values(array).length > array.length ? Object.assign(copy, array) : copy;
}

/** A copy of one level of a container; undefined for anything else. */
function copyContainer(value: object): object | undefined {
  switch (Object.getPrototypeOf(value)) {
    case Object.prototype:
      // V8 takes three times as long to freeze what a lone spread has made.
      return { __proto__: Object.prototype, ...value };
    case Array.prototype:
      return copyArray(value as unknown[]);
    case null:
      return Object.assign(Object.create(null), value);
    case Map.prototype:
      return new Map(value as Map<unknown, unknown>);
    case Set.prototype:
      return new Set(value as Set<unknown>);
  }
  if (value instanceof ReusableSuccess) return ok(value.unwrap());
  if (!isSample(value)) return undefined;
  return Object.assign(Object.create(Object.getPrototypeOf(value)), value);
}

function copyLeaf(value: object): object {
  if (value instanceof DataView) {
    const { buffer, byteOffset, byteLength } = value;
    return new DataView(buffer.slice(byteOffset, byteOffset + byteLength));
  }
  // A Buffer's own `slice` would share its memory.
  if (ArrayBuffer.isView(value)) return sliceTypedArray.call(value);
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (value instanceof Date) return new Date(value);
  // A copy of a class's instance would lack its private fields, so it is frozen where it is.
  const isOrdinary = Object.prototype.toString.call(value) === '[object Object]';
  return isOrdinary && !(value instanceof TensorHandle) ? Object.freeze(value) : value;
}

function replaceParts(copy: object, replace: (part: unknown) => unknown): void {
  if (Array.isArray(copy)) {
    for (let index = 0; index < copy.length; index++) {
      if (isObject(copy[index])) copy[index] = replace(copy[index]);
    }
  } else if (copy instanceof Map) {
    const entries = [...copy];
    copy.clear();
    for (const [key, part] of entries) copy.set(replace(key), replace(part));
  } else if (copy instanceof Set) {
    const parts = [...copy];
    copy.clear();
    for (const part of parts) copy.add(replace(part));
  } else {
    const fields = copy as Fields;
    for (const key in fields) if (isObject(fields[key])) fields[key] = replace(fields[key]);
  }
}

/** Freezes a message that holds no objects, and says whether it is one. */
export function freezeFlat(message: unknown): boolean {
  if (!isObject(message)) return true;
  if (message.constructor !== Object) return false;
  for (const key in message) if (isObject((message as Fields)[key])) return false;
  Object.freeze(message);
  return true;
}

let handedOver: unknown;

/**
 * Spares the next emit of this message its copy. It must be frozen at every level, as by
 * `freezeDecoded`, and the sender must keep no part of it.
 */
export function handOver(message: unknown): unknown {
  handedOver = message;
  return message;
}

/**
 * A message as it is now, which nothing that its sender does can change. One that holds no objects
 * is frozen itself. Any other is copied, and the copy is frozen at every level.
 */
export function snapshot(message: unknown): unknown {
  if (message === handedOver) {
    handedOver = undefined;
    return message;
  }
  return freezeFlat(message) ? message : frozenCopy(message);
}

function frozenCopy(message: unknown): unknown {
  const copies = new Map<object, object>();
  const copyOf = (part: unknown): unknown => {
    if (!isObject(part)) return part;
    const copy = copies.get(part) ?? copyContainer(part);
    if (copy === undefined) return copyLeaf(part);
    copies.set(part, copy);
    return copy;
  };
  const root = copyOf(message);
  // A Map's iterator also visits what is added meanwhile, so no depth overflows the stack.
  for (const copy of copies.values()) {
    replaceParts(copy, copyOf);
    Object.freeze(copy);
  }
  return root;
}

/** Freezes a message that was just decoded. Nobody else holds it, so it needs no copy. */
export function freezeDecoded(value: unknown): unknown {
  if (!isObject(value) || ArrayBuffer.isView(value)) return value;
  if (value instanceof Map) for (const key of value.keys()) freezeDecoded(key);
  if (Array.isArray(value) || value instanceof Map || value instanceof Set) {
    for (const part of value.values()) freezeDecoded(part);
  } else {
    for (const key in value) freezeDecoded((value as Fields)[key]);
  }
  return Object.freeze(value);
}
