import type { ExtData } from '@msgpack/msgpack';
import { limits } from '../limits.ts';
import { tooLarge } from './errors.ts';
import { constants, packBigInt, packBinary, packUtf16, tags } from './extensions.ts';

/** A part of a value that cannot be encoded. Its path grows as it is thrown outward. */
export class Unencodable {
  /** From the outermost part in: each container, and the step that leads on from it. */
  readonly #trail: { owner: object; step: string }[] = [];

  constructor(readonly reason: string) {}

  /** Adds a step to the path of a refusal, and gives back any error. */
  static within(error: unknown, owner: object, step: string): unknown {
    if (error instanceof Unencodable) error.#trail.unshift({ owner, step });
    return error;
  }

  /** Says what is wrong, and where. A cycle shows as a container that is twice on the path. */
  describe(): string {
    const seen = new Map<object, string>();
    let path = 'value';
    for (const { owner, step } of this.#trail) {
      if (seen.has(owner)) return `${path} is ${seen.get(owner)} again; a cycle cannot be encoded`;
      seen.set(owner, path);
      path += step;
    }
    return `${path.length > 200 ? `${path.slice(0, 200)}…` : path} ${this.reason}`;
  }
}

// UTF-8 has no lone surrogates, and TextDecoder drops a leading byte order mark.
const NOT_UTF8 = /^\uFEFF|\p{Cs}/u;

/**
 * Turns a value into one that the MessagePack library encodes without loss. Parts that need no
 * change are not copied.
 */
export class Lowering {
  /** Never below what is truly left, so that a huge value is refused before it is encoded. */
  private room: number;

  constructor(private readonly maxBytes: number) {
    this.room = maxBytes;
  }

  lower(value: unknown, depth: number): unknown {
    switch (typeof value) {
      case 'number':
        return Object.is(value, -0) ? constants.negativeZero : value;
      case 'boolean':
        return value;
      case 'string':
        this.spend(value.length);
        return NOT_UTF8.test(value) ? packUtf16(value) : value;
      case 'object':
        return value === null ? null : this.lowerObject(value, depth + 1);
      case 'undefined':
        return constants.undefined;
      case 'bigint':
        return this.counted(packBigInt(value));
      default:
        throw new Unencodable(`is a ${typeof value}; send data only`);
    }
  }

  private lowerObject(value: object, depth: number): unknown {
    const prototype = Object.getPrototypeOf(value);
    if (prototype === Object.prototype || prototype === null) {
      return this.lowerRecord(value as Record<string, unknown>, prototype === null, depth);
    }
    if (prototype === Array.prototype) return this.lowerArray(value as unknown[], depth);
    if (prototype === Uint8Array.prototype) {
      this.spend((value as Uint8Array).length);
      return value;
    }
    if (
      prototype === Date.prototype ||
      prototype === Map.prototype ||
      prototype === Set.prototype
    ) {
      if (Object.keys(value).length > 0) throw new Unencodable('has added properties; remove them');
      if (value instanceof Date) return Number.isNaN(+value) ? constants.invalidDate : value;
      return this.lowerCollection(value as Set<unknown> | Map<unknown, unknown>, depth);
    }
    const binary = packBinary(value, prototype);
    if (binary !== undefined) return this.counted(binary);
    const name = prototype.constructor?.name || 'a class';
    throw new Unencodable(`is an instance of ${name}; send its data as a plain object or array`);
  }

  private lowerRecord(record: Record<string, unknown>, isBare: boolean, depth: number): unknown {
    const keys = Object.keys(record);
    this.enter(keys.length, depth);
    if (Object.getOwnPropertySymbols(record).some(isEnumerable, record)) {
      throw new Unencodable('has a symbol for a key; use strings');
    }
    let changed: Map<string, unknown> | undefined;
    let needsTag = isBare;
    for (const key of keys) {
      this.spend(key.length);
      needsTag ||= key === '__proto__' || NOT_UTF8.test(key);
      try {
        const item = record[key];
        const lowered = this.lower(item, depth);
        if (Object.is(lowered, item)) continue;
        changed ??= new Map();
        changed.set(key, lowered);
      } catch (error) {
        const step = /^[a-z_$][\w$]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
        throw Unencodable.within(error, record, step);
      }
    }
    if (needsTag) {
      const items: unknown[] = [isBare ? tags.nullObject : tags.object];
      for (const key of keys) {
        items.push(NOT_UTF8.test(key) ? packUtf16(key) : key, changed?.get(key) ?? record[key]);
      }
      return items;
    }
    if (changed === undefined) return record;
    const copy = { ...record };
    for (const [key, item] of changed) copy[key] = item;
    return copy;
  }

  private lowerArray(array: unknown[], depth: number): unknown[] {
    this.enter(array.length, depth);
    let result = array;
    let present = 0;
    for (let index = 0; index < array.length; index++) {
      const item = array[index];
      let lowered: unknown = constants.hole;
      if (item !== undefined || index in array) {
        present++;
        try {
          lowered = this.lower(item, depth);
        } catch (error) {
          throw Unencodable.within(error, array, `[${index}]`);
        }
      }
      if (Object.is(lowered, item)) continue;
      if (result === array) result = array.slice();
      result[index] = lowered;
    }
    if (Object.values(array).length === present) return result;
    throw new Unencodable('is an array with named properties; copy it with Array.from()');
  }

  private lowerCollection(from: Set<unknown> | Map<unknown, unknown>, depth: number): unknown[] {
    this.enter(from.size, depth);
    const isMap = from instanceof Map;
    const items: unknown[] = [isMap ? tags.Map : tags.Set];
    let index = 0;
    for (const [key, item] of from.entries()) {
      let part = 'keys';
      try {
        if (isMap) items.push(this.lower(key, depth));
        part = 'values';
        items.push(this.lower(item, depth));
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
    if (this.room < 0) throw new Unencodable(`does not fit: ${tooLarge(this.maxBytes)}`);
  }
}

function isEnumerable(this: object, key: symbol): boolean {
  return Object.prototype.propertyIsEnumerable.call(this, key);
}
