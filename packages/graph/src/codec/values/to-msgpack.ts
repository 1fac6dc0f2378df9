/// <reference lib="es2024.string" />
import type { ExtData } from '@msgpack/msgpack';
import { limits } from '../../limits.ts';
import { constants, packBigInt, packBinary, packDate, packUtf16, tags } from './extensions.ts';
import { Unencodable } from './unencodable.ts';

const { hasOwnProperty: hasOwn, propertyIsEnumerable: isEnumerable } = Object.prototype;

/** UTF-8 has no lone surrogates, and readers drop a leading byte order mark. */
function fitsUtf8(text: string): boolean {
  return text === '' || (text.charCodeAt(0) !== 0xfeff && text.isWellFormed());
}

/**
 * Turns a value into one that the MessagePack library encodes without loss, or refuses it. Parts
 * that need no change are not copied.
 */
export class MsgpackConverter {
  /** Never below what is truly left, so that a huge value is refused before it is encoded. */
  private room: number;

  constructor(private readonly maxBytes: number) {
    this.room = maxBytes;
  }

  convert(value: unknown, depth: number): unknown {
    if (typeof value === 'number') return Object.is(value, -0) ? constants.negativeZero : value;
    if (typeof value === 'string') return this.convertText(value);
    if (typeof value === 'boolean' || value === null) return value;
    if (typeof value === 'object') return this.convertObject(value, depth + 1);
    if (value === undefined) return constants.undefined;
    if (typeof value === 'bigint') return this.counted(packBigInt(value));
    throw new Unencodable(`is a ${typeof value}; send data only`);
  }

  private convertText(text: string): unknown {
    this.spend(text.length);
    return fitsUtf8(text) ? text : packUtf16(text);
  }

  private convertObject(value: object, depth: number): unknown {
    const prototype = Object.getPrototypeOf(value);
    if (Array.isArray(value)) {
      if (prototype === Array.prototype) return this.convertArray(value, depth);
    } else if (prototype === Object.prototype || prototype === null) {
      return this.convertRecord(value as Record<string, unknown>, prototype === null, depth);
    }
    return this.convertInstance(value, prototype, depth);
  }

  private convertInstance(value: object, prototype: object | null, depth: number): unknown {
    if (prototype === Uint8Array.prototype) {
      this.spend((value as Uint8Array).length);
      return value;
    }
    if ([Date.prototype, Map.prototype, Set.prototype].some((known) => known === prototype)) {
      if (Object.keys(value).length > 0) throw new Unencodable('has added properties; remove them');
      if (value instanceof Date) return packDate(value);
      return this.convertCollection(value as Set<unknown> | Map<unknown, unknown>, depth);
    }
    const binary = packBinary(value, prototype);
    if (binary !== undefined) return this.counted(binary);
    const name = prototype?.constructor?.name || 'a class';
    throw new Unencodable(`is an instance of ${name}; send its data as a plain object or array`);
  }

  private convertRecord(record: Record<string, unknown>, isBare: boolean, depth: number): unknown {
    this.enter(0, depth);
    for (const symbol of Object.getOwnPropertySymbols(record)) {
      if (!isEnumerable.call(record, symbol)) continue;
      throw new Unencodable('has a symbol for a key; use strings');
    }
    let result = record;
    let needsTag = isBare;
    // In this loop alone V8 reads each field by its place, and knows the answer of `hasOwn`.
    for (const key in record) {
      if (!hasOwn.call(record, key)) continue;
      needsTag ||= key === '__proto__' || !fitsUtf8(key);
      try {
        this.spend(key.length + 2);
        const item = record[key];
        const converted = this.convert(item, depth);
        if (Object.is(converted, item)) continue;
        if (result === record) result = { ...record };
        result[key] = converted;
      } catch (error) {
        const step = /^[a-z_$][\w$]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
        throw Unencodable.within(error, record, step);
      }
    }
    if (!needsTag) return result;
    const items: unknown[] = [isBare ? tags.nullObject : tags.object];
    for (const [key, item] of Object.entries(result)) {
      items.push(fitsUtf8(key) ? key : packUtf16(key), item);
    }
    return items;
  }

  private convertArray(array: unknown[], depth: number): unknown[] {
    const { length } = array;
    this.enter(length, depth);
    let result = array;
    let present = length;
    let index = 0;
    try {
      for (; index < length; index++) {
        const item = array[index];
        if (typeof item === 'number' && item !== 0) continue;
        const isHole = item === undefined && !(index in array);
        if (isHole) present--;
        const converted = isHole ? constants.hole : this.convert(item, depth);
        if (converted === item) continue;
        if (result === array) result = array.slice();
        result[index] = converted;
      }
    } catch (error) {
      throw Unencodable.within(error, array, `[${index}]`);
    }
    if (Object.values(array).length === present) return result;
    throw new Unencodable('is an array with named properties; copy it with Array.from()');
  }

  private convertCollection(from: Set<unknown> | Map<unknown, unknown>, depth: number): unknown[] {
    this.enter(from.size, depth);
    const isMap = from instanceof Map;
    const items: unknown[] = [isMap ? tags.Map : tags.Set];
    let index = 0;
    for (const [key, item] of from.entries()) {
      let part = 'keys';
      try {
        if (isMap) items.push(this.convert(key, depth));
        part = 'values';
        items.push(this.convert(item, depth));
      } catch (error) {
        throw Unencodable.within(error, from, `.${part}()[${index}]`);
      }
      index++;
    }
    return items;
  }

  private enter(items: number, depth: number): void {
    this.spend(items);
    if (depth <= limits.valueDepth) return;
    throw new Unencodable(`is nested over ${limits.valueDepth} deep; flatten it`);
  }

  private counted(extension: ExtData): ExtData {
    this.spend(extension.data.length);
    return extension;
  }

  private spend(bytes: number): void {
    this.room -= bytes;
    if (this.room < 0) throw Unencodable.over(this.maxBytes);
  }
}
