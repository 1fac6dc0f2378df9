import { bytesOf } from '@hsdk/tensor';

// These numbers are in recordings and on the wire: append only. docs/payloads.md lists them.

/** MessagePack's extension types. The timestamp is the standard's own, -1. */
export const Extension = { constant: 0, bigint: 1, utf16: 2, tag: 3, timestamp: 255 } as const;

/** The values that MessagePack has no word for. */
export const Constant = { undefined: 0, negativeZero: 1, hole: 2, invalidDate: 3 } as const;

/** The first items of the arrays that stand for other collections. */
export const Tag = { map: 0, set: 1, object: 2, nullObject: 3 } as const;

const FIRST_BINARY = 16;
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

interface BinaryClass {
  readonly prototype: object;
  new (buffer: ArrayBuffer): object;
  from(buffer: ArrayBuffer): object;
}

// By name, since browsers have no Buffer and Node 20 has no Float16Array.
const binaryClasses = binaryNames.map((name): BinaryClass | undefined =>
  Reflect.get(globalThis, name),
);

/** The extension type of each class of buffer or view, by its prototype. */
export const binaryTypes: ReadonlyMap<unknown, number> = new Map(
  binaryClasses.map((Class, index) => [Class?.prototype, FIRST_BINARY + index]),
);

/** A sign byte, then the magnitude, most significant byte first. */
export function packBigInt(value: bigint): Uint8Array {
  const digits = (value < 0n ? -value : value).toString(16);
  const hex = `${value < 0n ? '01' : '00'}${digits.length % 2 ? '0' : ''}${digits}`;
  return new Uint8Array(hex.length / 2).map((_, i) =>
    Number.parseInt(hex.slice(2 * i, 2 * i + 2), 16),
  );
}

/** The number in some bytes, most significant first. */
export function magnitudeOf(data: Uint8Array): bigint {
  const digits = new Uint8Array(2 * data.length);
  for (let i = 0; i < digits.length; i++) {
    digits[i] = '0123456789abcdef'.charCodeAt(i % 2 ? data[i >> 1] & 15 : data[i >> 1] >> 4);
  }
  return BigInt(`0x${new TextDecoder().decode(digits)}`);
}

/** Text as its UTF-16 code units. */
export function packUtf16(text: string): Uint8Array {
  return bytesOf(new Uint16Array(text.length).map((_, index) => text.charCodeAt(index)));
}

function unpackUtf16(units: Uint16Array): string {
  let text = '';
  // In pieces, since a call takes only so many arguments.
  for (let at = 0; at < units.length; at += 4096) {
    text += String.fromCharCode(...units.subarray(at, at + 4096));
  }
  return text;
}

/** A valid date as the shortest of the standard's three timestamps. */
export function packDate(date: Date): Uint8Array {
  const seconds = Math.floor(+date / 1e3);
  const nanoseconds = (+date - seconds * 1e3) * 1e6;
  const view = new DataView(new ArrayBuffer(12));
  view.setBigInt64(4, BigInt(seconds));
  if (seconds < 0 || seconds >= 2 ** 34) {
    view.setUint32(0, nanoseconds);
    return bytesOf(view);
  }
  view.setUint32(4, view.getUint32(4) + nanoseconds * 4);
  return bytesOf(view).subarray(view.getUint32(4) === 0 ? 8 : 4);
}

function unpackDate(data: Uint8Array): Date {
  if (![4, 8, 12].includes(data.length)) throw new Error('a timestamp has the wrong length');
  const whole = magnitudeOf(data);
  const seconds = data.length === 12 ? BigInt.asIntN(64, whole) : BigInt.asUintN(34, whole);
  const nanoseconds = whole >> (data.length === 12 ? 64n : 34n);
  const date = new Date(Number(seconds) * 1e3 + Math.floor(Number(nanoseconds) / 1e6));
  if (nanoseconds < 1e9 && !Number.isNaN(+date)) return date;
  throw new Error('a timestamp is out of range');
}

/** The value of an extension, sharing no memory with it. Throws if it has none. */
export function unpack(type: number, data: Uint8Array): unknown {
  if (type === Extension.constant && data.length === 1) {
    if (data[0] === Constant.undefined) return undefined;
    if (data[0] === Constant.negativeZero) return -0;
    if (data[0] === Constant.invalidDate) return new Date(Number.NaN);
  }
  if (type === Extension.timestamp) return unpackDate(data);
  if (type === Extension.bigint && data.length > 1 && data[0] < 2) {
    return magnitudeOf(data.subarray(1)) * (data[0] === 1 ? -1n : 1n);
  }
  const { buffer } = new Uint8Array(data);
  if (type === Extension.utf16) return unpackUtf16(new Uint16Array(buffer));
  const name = binaryNames[type - FIRST_BINARY];
  const Class = binaryClasses[type - FIRST_BINARY];
  if (name === undefined) throw new Error(`extension ${type} is unknown, or is out of place`);
  if (name === 'ArrayBuffer') return buffer;
  if (Class === undefined) throw new Error(`this JavaScript engine has no ${name}`);
  return name === 'Buffer' ? Class.from(buffer) : new Class(buffer);
}
