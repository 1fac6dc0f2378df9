import { describeValue } from '@hsdk/diagnostics';
import { type FixedType, type ScalarKind, unchanged } from './payload-type.ts';

// The functions below are kept tiny, and each is written out, because V8 always inlines a tiny
// function, and a double that is passed to one it has not inlined is allocated on the heap.
interface Scalar<T> {
  readonly bytes: number;
  readonly holds: string;
  accepts(value: unknown): boolean;
  seal?(value: T): T;
  write(view: DataView, offset: number, value: T): void;
  read(view: DataView, offset: number): T;
}

function scalar<T, K extends ScalarKind>(kind: K, definition: Scalar<T>): FixedType<T, K> {
  const { bytes, holds, accepts, seal = unchanged, write, read } = definition as Scalar<unknown>;
  return Object.freeze({
    kind,
    name: kind,
    identity: kind,
    accepts,
    seal,
    explain: (value: unknown, where: string): string =>
      `${where} is ${describeValue(value)}, but ${kind} holds ${holds}`,
    codec: Object.freeze({ bytes, write, read, readInto: read, copyInto: seal, clone: unchanged }),
  });
}

/** Turns -0 into 0, as writing it to an integer field does. */
const whole = (value: number): number => value + 0;

export const bool: FixedType<boolean, 'bool'> = scalar<boolean, 'bool'>('bool', {
  bytes: 1,
  holds: 'true or false',
  accepts: (value) => typeof value === 'boolean',
  write: (view, offset, value) => view.setUint8(offset, +value),
  read: (view, offset) => view.getUint8(offset) !== 0,
});

export const u8: FixedType<number, 'u8'> = scalar('u8', {
  bytes: 1,
  holds: 'integers from 0 to 255',
  accepts: (value) => typeof value === 'number' && (value & 0xff) === value,
  seal: whole,
  write: (view, offset, value) => view.setUint8(offset, value),
  read: (view, offset) => view.getUint8(offset),
});

export const u16: FixedType<number, 'u16'> = scalar('u16', {
  bytes: 2,
  holds: 'integers from 0 to 65535',
  accepts: (value) => typeof value === 'number' && (value & 0xffff) === value,
  seal: whole,
  write: (view, offset, value) => view.setUint16(offset, value, true),
  read: (view, offset) => view.getUint16(offset, true),
});

export const u32: FixedType<number, 'u32'> = scalar('u32', {
  bytes: 4,
  holds: 'integers from 0 to 4294967295',
  accepts: (value) => typeof value === 'number' && value >>> 0 === value,
  seal: whole,
  write: (view, offset, value) => view.setUint32(offset, value, true),
  read: (view, offset) => view.getUint32(offset, true),
});

export const i8: FixedType<number, 'i8'> = scalar('i8', {
  bytes: 1,
  holds: 'integers from -128 to 127',
  accepts: (value) => typeof value === 'number' && (value << 24) >> 24 === value,
  seal: whole,
  write: (view, offset, value) => view.setInt8(offset, value),
  read: (view, offset) => view.getInt8(offset),
});

export const i16: FixedType<number, 'i16'> = scalar('i16', {
  bytes: 2,
  holds: 'integers from -32768 to 32767',
  accepts: (value) => typeof value === 'number' && (value << 16) >> 16 === value,
  seal: whole,
  write: (view, offset, value) => view.setInt16(offset, value, true),
  read: (view, offset) => view.getInt16(offset, true),
});

export const i32: FixedType<number, 'i32'> = scalar('i32', {
  bytes: 4,
  holds: 'integers from -2147483648 to 2147483647',
  accepts: (value) => typeof value === 'number' && (value | 0) === value,
  seal: whole,
  write: (view, offset, value) => view.setInt32(offset, value, true),
  read: (view, offset) => view.getInt32(offset, true),
});

const overflowsF32 = (value: number): boolean => Math.fround(value) * 0 !== 0;
const fitsF32 = (value: number): boolean => !overflowsF32(value) || value * 0 !== 0;

export const f32: FixedType<number, 'f32'> = scalar('f32', {
  bytes: 4,
  holds: 'numbers up to 3.4e38 in size',
  accepts: (value) => typeof value === 'number' && fitsF32(value),
  seal: Math.fround,
  write: (view, offset, value) => view.setFloat32(offset, value, true),
  read: (view, offset) => view.getFloat32(offset, true),
});

export const f64: FixedType<number, 'f64'> = scalar<number, 'f64'>('f64', {
  bytes: 8,
  holds: 'numbers',
  accepts: (value) => typeof value === 'number',
  write: (view, offset, value) => view.setFloat64(offset, value, true),
  read: (view, offset) => view.getFloat64(offset, true),
});

export const u64: FixedType<bigint, 'u64'> = scalar<bigint, 'u64'>('u64', {
  bytes: 8,
  holds: 'bigints from 0n to 2n ** 64n - 1n',
  accepts: (value) => typeof value === 'bigint' && BigInt.asUintN(64, value) === value,
  write: (view, offset, value) => view.setBigUint64(offset, value, true),
  read: (view, offset) => view.getBigUint64(offset, true),
});

export const i64: FixedType<bigint, 'i64'> = scalar<bigint, 'i64'>('i64', {
  bytes: 8,
  holds: 'bigints from -(2n ** 63n) to 2n ** 63n - 1n',
  accepts: (value) => typeof value === 'bigint' && BigInt.asIntN(64, value) === value,
  write: (view, offset, value) => view.setBigInt64(offset, value, true),
  read: (view, offset) => view.getBigInt64(offset, true),
});
