/**
 * The typed array of each dtype.
 * @internal
 */
export interface Arrays {
  u8: Uint8Array;
  i8: Int8Array;
  u16: Uint16Array;
  i16: Int16Array;
  u32: Uint32Array;
  i32: Int32Array;
  f32: Float32Array;
  f64: Float64Array;
  u64: BigUint64Array;
  i64: BigInt64Array;
}

/** The type of a tensor's elements. */
export type DType = keyof Arrays;

/**
 * The same with read-only elements. As an interface, it still fits `Arrays` for a generic dtype.
 * @internal
 */
export interface ReadonlyArrays extends EachReadonly<Arrays> {}

type EachReadonly<T> = { [K in keyof T]: Readonly<T[K]> };

/** The typed array that holds elements of a dtype. */
export type TensorData<D extends DType = DType> = Arrays[D];

interface ArrayClass {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): TensorData;
}

const arrayClasses: Readonly<Record<DType, ArrayClass>> = {
  u8: Uint8Array,
  i8: Int8Array,
  u16: Uint16Array,
  i16: Int16Array,
  u32: Uint32Array,
  i32: Int32Array,
  f32: Float32Array,
  f64: Float64Array,
  u64: BigUint64Array,
  i64: BigInt64Array,
};

/** Every dtype. An encoded tensor names its dtype by its place here, so the list only grows. */
export const dtypes: readonly DType[] = Object.freeze(Object.keys(arrayClasses) as DType[]);

/** The size of one element. */
export function elementBytes(dtype: DType): number {
  return arrayClasses[dtype].BYTES_PER_ELEMENT;
}

/** Views `length` elements of a buffer as a dtype. */
export function viewAs<D extends DType>(
  dtype: D,
  buffer: ArrayBufferLike,
  byteOffset: number,
  length: number,
): TensorData<D> {
  return new arrayClasses[dtype](buffer, byteOffset, length) as TensorData<D>;
}

/** The dtype of a typed array, or undefined for anything else. */
export function dtypeOf(data: unknown): DType | undefined {
  return dtypes.find((dtype) => data instanceof arrayClasses[dtype]);
}

/** The bytes under a typed array, without a copy. */
export function bytesOf(data: ArrayBufferView): Uint8Array {
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}
