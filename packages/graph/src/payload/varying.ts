import type { FixedAccess } from './fixed-access.ts';
import type { FixedCodec, FixedType, VaryingCodec } from './payload-type.ts';

/** The size of the count that stands before a list's elements or a text's bytes. */
export const COUNT_BYTES = 4;

/** Where the last read of a value of varying length ended, since a read gives only its value. */
export const cursor = { at: 0 };

/** The functions that visit a value of varying length. Its reads move `cursor`. */
export type VaryingAccess = Omit<FixedAccess, 'write'> & Pick<VaryingCodec, 'write' | 'sizeOf'>;

/** Whether a layout holds a list or a text, so that its values differ in size. */
export function isVarying(codec: FixedCodec): codec is VaryingCodec {
  return 'sizeOf' in codec;
}

/** The bytes that an accepted value takes when it is written. */
export function encodedSize(codec: FixedCodec, value: unknown): number {
  return isVarying(codec) ? codec.sizeOf(value) : codec.bytes;
}

/** A value of zeros, whose lists and texts are empty. */
export function zeroOf({ codec }: Pick<FixedType, 'codec'>): unknown {
  if (codec.bytes > zeros.byteLength) zeros = new DataView(new ArrayBuffer(codec.bytes));
  return codec.read(zeros, 0);
}

let zeros = new DataView(new ArrayBuffer(256));

/** Refuses a count that was read from bytes, and that the type does not allow. */
export function refuseCount(count: number, max: number, unit: string): never {
  throw new TypeError(`it claims ${count} ${unit} where ${max} are allowed`);
}

/** The codec of a layout whose values take `bytes` at most. */
export function varyingCodec(bytes: number, access: Omit<VaryingAccess, 'accepts'>): VaryingCodec {
  const { write, sizeOf, read, readInto, copyInto, clone } = access;
  function decode(view: DataView, start: number, end: number, target?: unknown): unknown {
    let value: unknown;
    try {
      value = target === undefined ? read(view, start) : readInto(view, start, target);
    } catch (error) {
      // A view says only that an offset is outside it.
      throw error instanceof RangeError ? new RangeError('it is cut short') : error;
    }
    if (cursor.at === end) return value;
    throw new RangeError(cursor.at > end ? 'it is cut short' : 'more bytes follow its end');
  }
  return Object.freeze({ bytes, write, sizeOf, read, readInto, copyInto, clone, decode });
}
