import { bytesOf } from '@hsdk/tensor';
import { limits } from '../../limits.ts';
import { cannotEncode } from '../errors.ts';
import {
  binaryTypes,
  Constant,
  Extension,
  packBigInt,
  packDate,
  packUtf16,
  Tag,
} from './extensions.ts';
import { defaults, type ValueOptions } from './options.ts';
import { Unencodable } from './unencodable.ts';
import { ARRAY, BINARY, MAP, Writer } from './writer.ts';

/** Encodes one value after another into a buffer of its own, for a caller that copies them on. */
export class ValueEncoder {
  readonly #writer = new Writer();

  /** Like {@link encodeValue}, but the bytes last only until this encoder's next call. */
  encode(value: unknown, options: ValueOptions = defaults): Uint8Array {
    const writer = this.#writer;
    writeWhole(writer, value, options);
    return writer.bytes.subarray(0, writer.at);
  }
}

let idle: Writer | undefined;

/** Encodes data as MessagePack that decodes to an equal value, or throws a `CodecError`. */
export function encodeValue(value: unknown, options: ValueOptions = defaults): Uint8Array {
  // A getter of the value may call this again.
  const writer = idle ?? new Writer();
  idle = undefined;
  writeWhole(writer, value, options);
  idle = writer;
  return writer.bytes.slice(0, writer.at);
}

function writeWhole(writer: Writer, value: unknown, options: ValueOptions): void {
  const { name = defaults.name, maxBytes = defaults.maxBytes } = options;
  try {
    writer.begin(maxBytes);
    write(writer, value, 0);
    writer.reserve(0);
  } catch (error) {
    if (error instanceof Unencodable) throw cannotEncode(name, error.describe());
    throw cannotEncode(name, 'reading it threw an error', error);
  }
}

function write(writer: Writer, value: unknown, depth: number): void {
  if (Object.is(value, -0)) writer.mark(Extension.constant, Constant.negativeZero);
  else if (typeof value === 'number') writer.number(value);
  else if (typeof value === 'string') writeText(writer, value);
  else if (typeof value === 'boolean') writer.byte(value ? 0xc3 : 0xc2);
  else if (value === null) writer.byte(0xc0);
  else if (typeof value === 'object') writeObject(writer, value, depth + 1);
  else if (value === undefined) writer.mark(Extension.constant, Constant.undefined);
  else if (typeof value === 'bigint') writer.extension(Extension.bigint, packBigInt(value));
  else throw new Unencodable(`is a ${typeof value}; send data only`);
}

/** Says whether the text went as UTF-8. */
function writeText(writer: Writer, text: string): boolean {
  if (writer.text(text)) return true;
  writer.reserve(2 * text.length);
  writer.extension(Extension.utf16, packUtf16(text));
  return false;
}

function writeObject(writer: Writer, value: object, depth: number): void {
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) {
    writeRecord(writer, value as Record<string, unknown>, prototype === null, depth);
  } else if (prototype === Array.prototype) {
    writeArray(writer, value as unknown[], depth);
  } else if (prototype === Uint8Array.prototype) {
    writer.header(BINARY, (value as Uint8Array).length);
    writer.data(value as Uint8Array);
  } else if ([Date.prototype, Map.prototype, Set.prototype].includes(prototype)) {
    if (Object.keys(value).length > 0) throw new Unencodable('has added properties; remove them');
    if (!(value instanceof Date)) writeCollection(writer, value as Set<unknown>, depth);
    else if (Number.isNaN(+value)) writer.mark(Extension.constant, Constant.invalidDate);
    else writer.extension(Extension.timestamp, packDate(value));
  } else {
    const type = binaryTypes.get(prototype);
    if (type === undefined) {
      const name = prototype.constructor?.name || 'a class';
      throw new Unencodable(`is an instance of ${name}; send its data as a plain object or array`);
    }
    const bytes = ArrayBuffer.isView(value) ? bytesOf(value) : new Uint8Array(value as ArrayBuffer);
    writer.extension(type, bytes);
  }
}

function checkDepth(depth: number): void {
  if (depth <= limits.valueDepth) return;
  throw new Unencodable(`is nested over ${limits.valueDepth} deep; flatten it`);
}

const { hasOwnProperty: hasOwn, propertyIsEnumerable: isEnumerable } = Object.prototype;

function writeRecord(
  writer: Writer,
  record: Record<string, unknown>,
  isBare: boolean,
  depth: number,
): void {
  checkDepth(depth);
  for (const symbol of Object.getOwnPropertySymbols(record)) {
    if (!isEnumerable.call(record, symbol)) continue;
    throw new Unencodable('has a symbol for a key; use strings');
  }
  const start = writer.at;
  writer.byte(0);
  let needsTag = isBare;
  let count = 0;
  // In this loop alone V8 reads each field by its place, and knows the answer of `hasOwn`.
  for (const key in record) {
    if (!hasOwn.call(record, key)) continue;
    try {
      if (!writeText(writer, key) || key === '__proto__') needsTag = true;
      write(writer, record[key], depth);
    } catch (error) {
      const step = /^[a-z_$][\w$]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
      throw Unencodable.within(error, record, step);
    }
    count++;
  }
  if (needsTag) {
    writer.open(start + 1, 3);
    writer.mark(Extension.tag, isBare ? Tag.nullObject : Tag.object, start + 1);
  }
  writer.finishHeader(start, 1, needsTag ? ARRAY : MAP, needsTag ? 1 + 2 * count : count);
}

function writeArray(writer: Writer, array: unknown[], depth: number): void {
  checkDepth(depth);
  const { length } = array;
  writer.reserve(length);
  writer.header(ARRAY, length);
  let present = length;
  let index = 0;
  try {
    if (typeof array.at(0) === 'number') index = writer.fractions(array);
    for (; index < length; index++) {
      const item = array[index];
      if (item !== undefined || index in array) {
        write(writer, item, depth);
      } else {
        writer.mark(Extension.constant, Constant.hole);
        present--;
      }
    }
  } catch (error) {
    throw Unencodable.within(error, array, `[${index}]`);
  }
  if (Object.values(array).length === present) return;
  throw new Unencodable('is an array with named properties; copy it with Array.from()');
}

function writeCollection(
  writer: Writer,
  from: Set<unknown> | Map<unknown, unknown>,
  depth: number,
): void {
  checkDepth(depth);
  const isMap = from instanceof Map;
  const start = writer.at;
  writer.byte(0);
  writer.mark(Extension.tag, isMap ? Tag.map : Tag.set);
  let index = 0;
  for (const [key, item] of from.entries()) {
    let part = 'keys';
    try {
      if (isMap) write(writer, key, depth);
      part = 'values';
      write(writer, item, depth);
    } catch (error) {
      throw Unencodable.within(error, from, `.${part}()[${index}]`);
    }
    index++;
  }
  writer.finishHeader(start, 1, ARRAY, 1 + (isMap ? 2 : 1) * index);
}
