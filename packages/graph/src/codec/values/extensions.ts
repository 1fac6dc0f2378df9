import { bytesOf } from '@hsdk/tensor';
import {
  decodeTimestampToTimeSpec,
  EXT_TIMESTAMP,
  ExtData,
  encodeDateToTimeSpec,
  encodeTimeSpecToTimestamp,
} from '@msgpack/msgpack';

// These numbers are in recordings and on the wire: append only. docs/reference/payloads.md lists them.
const CONSTANT = 0;
const BIGINT = 1;
const UTF16 = 2;
const TAG = 3;
const FIRST_BINARY = 16;

const constantNames = ['undefined', 'negativeZero', 'hole', 'invalidDate'] as const;
const tagNames = ['Map', 'Set', 'object', 'nullObject'] as const;
const binaryNames = [
  'ArrayBuffer',
  'DataView',
  'Buffer',
  'Uint8ClampedArray',
  'Int8Array',
  'Uint16Array',
  'Int16Array',
  'Uint32Array',
  'Int32Array',
  'Float32Array',
  'Float64Array',
  'BigUint64Array',
  'BigInt64Array',
  'Float16Array',
];

/** What an array holds when a tag comes first in it. */
export type Tag = (typeof tagNames)[number];

interface BinaryClass {
  readonly prototype: object;
  new (buffer: ArrayBuffer): object;
  from(buffer: ArrayBuffer): object;
}

// By name, since browsers have no Buffer and Node 20 has no Float16Array.
const binaryClasses = binaryNames.map((name): BinaryClass | undefined =>
  Reflect.get(globalThis, name),
);
const binaryTypes = new Map<unknown, number>(
  binaryClasses.map((Class, index) => [Class?.prototype, FIRST_BINARY + index]),
);

function numbered<N extends string>(type: number, names: readonly N[]): Record<N, ExtData> {
  const entries = names.map((name, index) => [name, new ExtData(type, Uint8Array.of(index))]);
  return Object.fromEntries(entries);
}

/** The values that MessagePack has no word for. */
export const constants = numbered(CONSTANT, constantNames);

/** The first items of the arrays that stand for other collections. */
export const tags = numbered(TAG, tagNames);

/** A sign byte, then the magnitude, most significant byte first. */
export function packBigInt(value: bigint): ExtData {
  const digits = (value < 0n ? -value : value).toString(16);
  const hex = `${value < 0n ? '01' : '00'}${digits.length % 2 ? '0' : ''}${digits}`;
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++)
    bytes[i] = Number.parseInt(hex.slice(2 * i, 2 * i + 2), 16);
  return new ExtData(BIGINT, bytes);
}

/** Text as its UTF-16 code units. */
export function packUtf16(text: string): ExtData {
  const units = new Uint16Array(text.length).map((_, index) => text.charCodeAt(index));
  return new ExtData(UTF16, bytesOf(units));
}

/** The standard's timestamp, if the date is valid. */
export function packDate(date: Date): ExtData {
  if (Number.isNaN(+date)) return constants.invalidDate;
  return new ExtData(EXT_TIMESTAMP, encodeTimeSpecToTimestamp(encodeDateToTimeSpec(date)));
}

/** The bytes of a buffer or a view, under the number of its class; undefined for anything else. */
export function packBinary(value: object, prototype: unknown): ExtData | undefined {
  const type = binaryTypes.get(prototype);
  if (type === undefined) return undefined;
  const bytes = ArrayBuffer.isView(value) ? bytesOf(value) : new Uint8Array(value as ArrayBuffer);
  return new ExtData(type, bytes);
}

/** The tag that a decoded item is, if it is one. */
export function tagOf(item: unknown): Tag | undefined {
  return item instanceof ExtData ? nameOf(item, TAG, tagNames) : undefined;
}

/** Whether a decoded item marks a gap in a sparse array. */
export function isHole(item: unknown): boolean {
  return item instanceof ExtData && nameOf(item, CONSTANT, constantNames) === 'hole';
}

function nameOf<N>(item: ExtData, type: number, names: readonly N[]): N | undefined {
  const data = item.data as Uint8Array;
  return item.type === type && data.length === 1 ? names[data[0]] : undefined;
}

/** The value of an extension, sharing no memory with it. Throws if it has none. */
export function unpack(item: ExtData): unknown {
  const { type } = item;
  const data = item.data as Uint8Array;
  if (type === EXT_TIMESTAMP) return unpackDate(data);
  if (type === BIGINT && data.length > 1 && data[0] < 2) return unpackBigInt(data);
  if (type === UTF16) return unpackUtf16(new Uint16Array(copyOf(data)));
  const constant = nameOf(item, CONSTANT, constantNames);
  if (constant === 'undefined') return undefined;
  if (constant === 'negativeZero') return -0;
  if (constant === 'invalidDate') return new Date(Number.NaN);
  return unpackBinary(type, data);
}

function unpackDate(data: Uint8Array): Date {
  const { sec, nsec } = decodeTimestampToTimeSpec(data);
  const date = new Date(sec * 1e3 + Math.floor(nsec / 1e6));
  if (nsec < 1e9 && !Number.isNaN(+date)) return date;
  throw new Error('a timestamp is out of range');
}

function unpackBigInt(data: Uint8Array): bigint {
  // As bytes, since a string that grew by a digit at a time would take many times the memory.
  const digits = new Uint8Array(2 * data.length);
  for (let i = 0; i < digits.length; i++) {
    digits[i] = '0123456789abcdef'.charCodeAt(i % 2 ? data[i >> 1] & 15 : data[i >> 1] >> 4);
  }
  const magnitude = BigInt(`0x${new TextDecoder().decode(digits.subarray(2))}`);
  return data[0] === 1 ? -magnitude : magnitude;
}

function unpackUtf16(units: Uint16Array): string {
  let text = '';
  // In pieces, since a call takes only so many arguments.
  for (let at = 0; at < units.length; at += 4096) {
    text += String.fromCharCode(...units.subarray(at, at + 4096));
  }
  return text;
}

function unpackBinary(type: number, data: Uint8Array): object {
  const name = binaryNames[type - FIRST_BINARY];
  const Class = binaryClasses[type - FIRST_BINARY];
  if (name === undefined) throw new Error(`extension ${type} is unknown, or is out of place`);
  if (name === 'ArrayBuffer') return copyOf(data);
  if (Class === undefined) throw new Error(`this JavaScript engine has no ${name}`);
  return name === 'Buffer' ? Class.from(copyOf(data)) : new Class(copyOf(data));
}

function copyOf(data: Uint8Array): ArrayBuffer {
  return new Uint8Array(data).buffer;
}
