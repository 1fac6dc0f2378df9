import { markAsUntransferable } from 'node:worker_threads';
import { bytesOf, CdrCursor, type MessageBytes } from './cursor.ts';

/** The most objects, texts and numbers outside typed arrays in one message: a few hundred MiB of them. */
export const MAX_VALUES = 2 ** 23;

const POOL_BYTES = 16384;

/** Small messages are copied into one buffer, since a buffer each would cost more than all the rest. */
const pool = { buffer: new ArrayBuffer(0), bytes: new Uint8Array(0), used: POOL_BYTES };

/** A message that is being decoded. */
export class CdrReader extends CdrCursor {
  private valuesLeft = MAX_VALUES;
  /** The copy of the message that its typed arrays share, and where its fields begin there. */
  private copy: ArrayBuffer | undefined;
  private copyOrigin = 0;

  constructor(
    message: MessageBytes,
    private readonly freezes = false,
  ) {
    super(message);
  }

  /** Freezes an object or an array that has just been read, if this reader freezes. */
  finish<T>(value: T): T {
    return this.freezes ? Object.freeze(value) : value;
  }

  /** Accounts for values before they are made, since one byte can stand for many nested objects. */
  countValues(values: number): void {
    this.valuesLeft -= values;
    if (this.valuesLeft < 0) throw new Error(`it has over ${MAX_VALUES} values; read its data`);
  }

  /** The next numbers. All of a message's arrays share one copy of it, and not its chunk. */
  numbers(Kind: NumberArray, count: number): ArrayBufferView {
    const size = Kind.BYTES_PER_ELEMENT;
    const offset = this.take(size, count) - this.origin;
    if (count === 0) return new Kind(0);
    this.copy ??= this.copyFields();
    const buffer = this.copy;
    const at = this.copyOrigin + offset;
    if (!this.isLittle && size > 1) {
      Buffer.from(buffer, at, size * count)[`swap${(size * 8) as 16 | 32 | 64}`]();
    }
    if (at % size === 0) return new Kind(buffer, at, count);
    return new Kind(buffer.slice(at, at + size * count), 0, count);
  }

  private copyFields(): ArrayBuffer {
    const fields = bytesOf({ view: this.view, start: this.origin, end: this.end });
    if (fields.length > POOL_BYTES / 4) return fields.slice().buffer;
    if (pool.used + fields.length > POOL_BYTES) {
      pool.buffer = new ArrayBuffer(POOL_BYTES);
      markAsUntransferable(pool.buffer);
      pool.bytes = new Uint8Array(pool.buffer);
      pool.used = 0;
    }
    pool.bytes.set(fields, pool.used);
    this.copyOrigin = pool.used;
    pool.used += (fields.length + 7) & ~7;
    return pool.buffer;
  }
}

/** Leaves arrays in the message's own bytes where it can, for a caller that copies them at once. */
export class InPlaceCdrReader extends CdrReader {
  override numbers(Kind: NumberArray, count: number): ArrayBufferView {
    const size = Kind.BYTES_PER_ELEMENT;
    const before = this.at;
    const at = this.view.byteOffset + this.take(size, count);
    if (this.isLittle && at % size === 0)
      return new Kind(this.view.buffer as ArrayBuffer, at, count);
    this.at = before;
    return super.numbers(Kind, count);
  }
}

/** Reads the next value of a message. */
export type Read = (cdr: CdrReader) => unknown;

/** The class of a typed array. */
export interface NumberArray {
  readonly name: string;
  readonly BYTES_PER_ELEMENT: number;
  new (length: number): ArrayBufferView;
  new (buffer: ArrayBuffer, offset: number, length: number): ArrayBufferView;
}

/** A type that needs no definition, with the typed array that holds many of it. */
export interface Primitive {
  readonly read: Read;
  readonly array?: NumberArray;
}

const int32: Read = (cdr) => cdr.view.getInt32(cdr.take(4), cdr.isLittle);
const uint8: Primitive = { read: (cdr) => cdr.uint8(), array: Uint8Array };
const time: Primitive = { read: (cdr) => cdr.finish({ sec: int32(cdr), nanosec: cdr.uint32() }) };

/** By their short names. Times are among them, since a definition may leave them out, and the IDL parser renames their fields. */
export const primitives: ReadonlyMap<string, Primitive> = new Map(
  Object.entries<Primitive>({
    bool: { read: (cdr) => cdr.uint8() !== 0 },
    int8: { read: (cdr) => cdr.view.getInt8(cdr.take(1)), array: Int8Array },
    uint8,
    byte: uint8,
    char: uint8,
    int16: { read: (cdr) => cdr.view.getInt16(cdr.take(2), cdr.isLittle), array: Int16Array },
    uint16: { read: (cdr) => cdr.view.getUint16(cdr.take(2), cdr.isLittle), array: Uint16Array },
    int32: { read: int32, array: Int32Array },
    uint32: { read: (cdr) => cdr.uint32(), array: Uint32Array },
    int64: { read: (cdr) => cdr.view.getBigInt64(cdr.take(8), cdr.isLittle), array: BigInt64Array },
    uint64: {
      read: (cdr) => cdr.view.getBigUint64(cdr.take(8), cdr.isLittle),
      array: BigUint64Array,
    },
    float32: { read: (cdr) => cdr.view.getFloat32(cdr.take(4), cdr.isLittle), array: Float32Array },
    float64: { read: (cdr) => cdr.view.getFloat64(cdr.take(8), cdr.isLittle), array: Float64Array },
    string: { read: (cdr) => cdr.string() },
    time,
    duration: time,
    'builtin_interfaces/Time': time,
    'builtin_interfaces/Duration': time,
  }),
);
