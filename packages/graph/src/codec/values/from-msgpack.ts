import { ExtData } from '@msgpack/msgpack';
import { isHole, type Tag, tagOf, unpack } from './extensions.ts';

/** Undoes `MsgpackConverter`, in place, on what the MessagePack library decoded. */
export function restore(item: unknown): unknown {
  // Other languages write 64-bit integers that a number would round.
  if (typeof item === 'bigint') return Number.isSafeInteger(Number(item)) ? Number(item) : item;
  if (typeof item !== 'object' || item === null) return item;
  if (item instanceof ExtData) return unpack(item);
  if (item instanceof Uint8Array) return new Uint8Array(item);
  if (Array.isArray(item)) return restoreArray(item);
  const record = item as Record<string, unknown>;
  for (const key of Object.keys(record)) record[key] = restore(record[key]);
  return record;
}

/** Restores the key of a map, which must be one that an object can have. */
export function restoreKey(item: unknown): string | number {
  const key = typeof item === 'bigint' || item instanceof ExtData ? restore(item) : item;
  if (key === '__proto__') throw new Error('a map has the key __proto__');
  if (typeof key === 'string' || typeof key === 'number') return key;
  throw new Error('a key is neither a string nor a number');
}

function restoreArray(items: unknown[]): unknown {
  const tag = tagOf(items[0]);
  if (tag !== undefined) return collect(tag, items.slice(1).map(restore));
  for (let index = 0; index < items.length; index++) {
    if (isHole(items[index])) delete items[index];
    else items[index] = restore(items[index]);
  }
  return items;
}

function collect(tag: Tag, items: unknown[]): unknown {
  if (tag === 'Set') return new Set(items);
  if (items.length % 2 !== 0) throw new Error('a key has no value');
  const entries = new Map<unknown, unknown>();
  for (let index = 0; index < items.length; index += 2) {
    if (tag !== 'Map' && typeof items[index] !== 'string') throw new Error('a key is no string');
    entries.set(items[index], items[index + 1]);
  }
  if (tag === 'Map') return entries;
  // This defines a `__proto__` key, where assigning it would change the prototype.
  const record = Object.fromEntries(entries);
  return tag === 'object' ? record : Object.setPrototypeOf(record, null);
}
