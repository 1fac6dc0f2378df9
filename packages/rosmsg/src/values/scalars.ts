import { describeValue } from '@hsdk/diagnostics';
import type { CdrWriter } from '../cdr/writer.ts';

/** What is done with the values of one ROS type. Undefined stands for the type's default. */
export interface ValueType {
  /** Why the type cannot hold a value, as the end of a sentence that begins with the value's name. */
  readonly problem: (value: unknown) => string | undefined;
  /** A copy of a value that has no problem, as a decoder would give it. */
  readonly copy: (value: unknown, freezes: boolean) => unknown;
  /** Writes a value that has no problem. */
  readonly write: (cdr: CdrWriter, value: unknown) => void;
}

/** The problem with a value of the wrong kind. */
export function isNot(value: unknown, wanted: string): string {
  return ` is ${describeValue(value)}, not ${wanted}`;
}

type Put<T> = (view: DataView, at: number, value: T) => void;

function writerOf<T>(size: number, zero: T, put: Put<T>): ValueType['write'] {
  return (cdr, value = zero) => {
    const at = cdr.take(size);
    put(cdr.view, at, value as T);
  };
}

function integer(bits: number, isSigned: boolean, put: Put<number>): ValueType {
  const min = isSigned ? -(2 ** (bits - 1)) : 0;
  const max = min + 2 ** bits - 1;
  const fits = (value: number): boolean => Number.isInteger(value) && value >= min && value <= max;
  return {
    problem: (value = 0) =>
      fits(value as number) ? undefined : isNot(value, `an integer from ${min} to ${max}`),
    copy: (value = 0) => (value as number) + 0,
    write: writerOf(bits / 8, 0, put),
  };
}

function integer64(isSigned: boolean): ValueType {
  const wrap = isSigned ? BigInt.asIntN : BigInt.asUintN;
  return {
    problem(value = 0n) {
      const whole = Number.isSafeInteger(value) ? BigInt(value as number) : value;
      const fits = typeof whole === 'bigint' && wrap(64, whole) === whole;
      return fits ? undefined : isNot(value, `a bigint that fits ${isSigned ? 'int64' : 'uint64'}`);
    },
    copy: (value = 0n) => BigInt(value as bigint),
    write: writerOf(8, 0n, (view, at, value) => view.setBigUint64(at, BigInt(value), true)),
  };
}

const floatProblem: ValueType['problem'] = (value = 0) =>
  typeof value === 'number' ? undefined : isNot(value, 'a number');

const put8: Put<number> = (view, at, value) => view.setUint8(at, value);
const put16: Put<number> = (view, at, value) => view.setUint16(at, value, true);
const put32: Put<number> = (view, at, value) => view.setUint32(at, value, true);
const uint8 = integer(8, false, put8);

/** Numbers and booleans, by their names in a definition. */
export const scalars: ReadonlyMap<string, ValueType> = new Map(
  Object.entries<ValueType>({
    bool: {
      problem: (value = false) =>
        typeof value === 'boolean' ? undefined : isNot(value, 'a boolean'),
      copy: (value = false) => value,
      write: (cdr, value) => cdr.uint8(value ? 1 : 0),
    },
    uint8,
    byte: uint8,
    char: uint8,
    int8: integer(8, true, put8),
    int16: integer(16, true, put16),
    uint16: integer(16, false, put16),
    int32: integer(32, true, put32),
    uint32: integer(32, false, put32),
    int64: integer64(true),
    uint64: integer64(false),
    float32: {
      problem: floatProblem,
      copy: (value = 0) => Math.fround(value as number),
      write: writerOf(4, 0, (view, at, value) => view.setFloat32(at, value, true)),
    },
    float64: {
      problem: floatProblem,
      copy: (value = 0) => value,
      write: writerOf(8, 0, (view, at, value) => view.setFloat64(at, value, true)),
    },
  }),
);

/** A string of at most `bound` bytes, if there is a bound. */
export function stringType(bound: number | undefined): ValueType {
  return {
    problem(value = '') {
      if (typeof value !== 'string') return isNot(value, 'a string');
      if (!bound || Buffer.byteLength(value) <= bound) return undefined;
      return ` has ${Buffer.byteLength(value)} bytes, over its bound of ${bound}`;
    },
    copy: (value = '') => value,
    write: (cdr, value = '') => cdr.string(value as string),
  };
}
