import { limits } from '../../limits.ts';
import { cannotDecode, tooLarge } from '../errors.ts';
import { Constant, Extension, Tag, unpack } from './extensions.ts';
import { defaults, type ValueOptions } from './options.ts';
import { cutShort, Reader } from './reader.ts';
import { MAX_KEYS, rootShape } from './shapes.ts';

/** Decodes one MessagePack value that shares no memory with `bytes`, or throws a `CodecError`. */
export function decodeValue(bytes: Uint8Array, options: ValueOptions = defaults): unknown {
  const { name = defaults.name, maxBytes = defaults.maxBytes } = options;
  if (bytes.length > maxBytes) throw cannotDecode(name, tooLarge(maxBytes));
  try {
    const decoder = new Decoder(bytes);
    const value = decoder.value(0);
    if (decoder.at === bytes.length) return value;
    throw new Error(`${bytes.length - decoder.at} bytes follow the value`);
  } catch (error) {
    throw cannotDecode(name, `its MessagePack is malformed: ${(error as Error).message}`, error);
  }
}

class Decoder extends Reader {
  /** The items that containers have claimed. Each takes a byte, which bounds what is allocated. */
  private claimed = 0;
  /** The values of the maps that are being read. */
  private readonly values: unknown[] = [null, null, null, null, null, null, null, null];
  private top = 0;

  value(depth: number): unknown {
    const head = this.bytes[this.take(1)];
    if (head < 0x80) return head;
    if (head === 0xcb) return this.double();
    if (head < 0x90) return this.map(head - 0x80, depth + 1);
    if (head < 0xa0) return this.array(head - 0x90, depth + 1);
    if (head < 0xc0) return this.text(head - 0xa0);
    return head >= 0xe0 ? head - 0x100 : this.rarer(head, depth);
  }

  // Each family of heads counts up with the width of the field that follows.
  private rarer(head: number, depth: number): unknown {
    if (head === 0xc0) return null;
    if (head === 0xc1) throw new Error('the byte 0xc1 starts no value');
    if (head < 0xc4) return head === 0xc3;
    if (head < 0xc7) return new Uint8Array(this.data(this.unsigned(1 << (head - 0xc4))));
    if (head < 0xca) return this.extension(this.unsigned(1 << (head - 0xc7)));
    if (head === 0xca) return this.float();
    if (head < 0xcf) return this.unsigned(1 << (head - 0xcc));
    if (head === 0xcf || head === 0xd3) return this.long(head === 0xd3);
    if (head < 0xd3) return this.signed(1 << (head - 0xd0));
    if (head < 0xd9) return this.extension(1 << (head - 0xd4));
    if (head < 0xdc) return this.text(this.unsigned(1 << (head - 0xd9)));
    if (head < 0xde) return this.array(this.unsigned(2 << (head - 0xdc)), depth + 1);
    return this.map(this.unsigned(2 << (head - 0xde)), depth + 1);
  }

  private extension(length: number): unknown {
    return unpack(this.unsigned(1), this.data(length));
  }

  private enter(items: number, depth: number): void {
    this.claimed += items;
    if (this.claimed > this.bytes.length) throw cutShort();
    if (depth > limits.valueDepth) throw new Error(`it is nested over ${limits.valueDepth} deep`);
  }

  private key(depth: number): string {
    const key = this.value(depth);
    if (key === '__proto__') throw new Error('a map has the key __proto__');
    if (typeof key === 'string' || typeof key === 'number') return `${key}`;
    throw new Error('a key is neither a string nor a number');
  }

  private map(size: number, depth: number): object {
    this.enter(2 * size, depth);
    if (size > MAX_KEYS) return this.dictionary(size, depth);
    const { values, top: start } = this;
    let shape = rootShape(size);
    for (let index = 0; index < size; index++) {
      const { likely } = shape;
      if (likely !== undefined && this.skipIf(likely.bytes)) {
        shape = likely;
      } else {
        const { at } = this;
        shape = shape.with(this.key(depth), this.bytes.subarray(at, this.at));
      }
      const value = this.value(depth);
      values[this.top++] = value;
    }
    this.top = start;
    return shape.build(values, start);
  }

  private dictionary(size: number, depth: number): object {
    const record: Record<string, unknown> = {};
    for (let index = 0; index < size; index++) record[this.key(depth)] = this.value(depth);
    return record;
  }

  /** The byte of the one-byte extension that comes next, if it is of this type; else -1. */
  private markAhead(type: number): number {
    const { bytes, at } = this;
    return at + 3 <= bytes.length && bytes[at] === 0xd4 && bytes[at + 1] === type
      ? bytes[at + 2]
      : -1;
  }

  private array(length: number, depth: number): unknown {
    this.enter(length, depth);
    if (length === 0) return [];
    const tag = this.markAhead(Extension.tag);
    if (tag >= 0 && tag <= Tag.nullObject) return this.collection(tag, length - 1, depth);
    const doubles = this.doubles(length);
    if (doubles !== undefined) return doubles;
    const items = new Array<unknown>(length);
    for (let index = 0; index < length; index++) {
      if (this.markAhead(Extension.constant) === Constant.hole) this.take(3);
      else items[index] = this.value(depth);
    }
    return items;
  }

  private collection(tag: number, length: number, depth: number): unknown {
    this.take(3);
    if (tag === Tag.set) return new Set(Array.from({ length }, () => this.value(depth)));
    if (length % 2 !== 0) throw new Error('a key has no value');
    const entries = new Map<unknown, unknown>();
    for (let index = 0; index < length; index += 2) {
      const key = this.value(depth);
      if (tag !== Tag.map && typeof key !== 'string') throw new Error('a key is no string');
      entries.set(key, this.value(depth));
    }
    if (tag === Tag.map) return entries;
    // This defines a `__proto__` key, where assigning it would change the prototype.
    const record = Object.fromEntries(entries);
    return tag === Tag.object ? record : Object.setPrototypeOf(record, null);
  }
}
