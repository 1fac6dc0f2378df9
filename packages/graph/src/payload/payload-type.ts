import type { DType, ReceivedTensor, Tensor, TensorLoan, TensorSpec } from '@hsdk/tensor';

/** A type with every level read-only. */
export type DeepReadonly<T> = T extends
  | string
  | number
  | bigint
  | boolean
  | ArrayBufferView
  | ArrayBuffer
  | Date
  | ((...args: never[]) => unknown)
  ? T
  : T extends ReadonlyMap<infer K, infer V>
    ? ReadonlyMap<DeepReadonly<K>, DeepReadonly<V>>
    : T extends ReadonlySet<infer V>
      ? ReadonlySet<DeepReadonly<V>>
      : T extends object
        ? { readonly [K in keyof T]: DeepReadonly<T[K]> }
        : T;

/** The names of the scalar payload types. */
export type ScalarKind = DType | 'bool';

/** What sort of payload a type is. */
export type PayloadKind =
  ScalarKind | 'text' | 'array' | 'list' | 'struct' | 'string' | 'message' | 'tensor' | 'local';

/** The type of the samples on a port. Make one with `t`. */
export interface PayloadType<Value = unknown, Id = unknown, Seen = Value, Loan = unknown> {
  /** What sort of type it is, such as `'struct'` or `'tensor'`. */
  readonly kind: PayloadKind;
  /** What messages call the type. */
  readonly name: string;
  /** Its kind, name and layout as text. Ports connect when these are equal. */
  readonly identity: string;
  /** Whether the type can hold a value. */
  readonly accepts: (value: unknown) => boolean;
  /** Says why a value is not accepted; `where` is what to call it. */
  readonly explain: (value: unknown, where: string) => string;
  /** An accepted value as receivers get it: rounded to `f32`, or frozen. */
  readonly seal: (value: unknown) => unknown;
  /** For the type checker only; never present. */
  readonly '~types'?: { value: Value; id: Id; seen: Seen; loan: Loan };
}

/** The one encoding of a fixed-layout payload: fields in order, little-endian, with no padding. */
export interface FixedCodec {
  /** The size of a value; the largest, if the layout holds a list or a text. */
  readonly bytes: number;
  /** Writes an accepted value. */
  readonly write: (view: DataView, offset: number, value: unknown) => void;
  /** Reads a fresh value. */
  readonly read: (view: DataView, offset: number) => unknown;
  /** Reads over a value that `read` gave earlier, allocating nothing, and gives it back. */
  readonly readInto: (view: DataView, offset: number, target: unknown) => unknown;
  /** Gives what `write` and then `readInto` would, with no bytes in between. */
  readonly copyInto: (value: unknown, target: unknown) => unknown;
  /** A fresh copy of a value that `read`, `readInto` or `copyInto` gave. */
  readonly clone: (value: unknown) => unknown;
}

/** The codec of a layout that holds a list or a text. Only the part in use is written. */
export interface VaryingCodec extends FixedCodec {
  /** Writes an accepted value, and gives where it ends. */
  readonly write: (view: DataView, offset: number, value: unknown) => number;
  /** The bytes that `write` takes for an accepted value. */
  readonly sizeOf: (value: unknown) => number;
  /** Like `read`, or `readInto` with a target, but throws unless the bytes are exactly one value. */
  readonly decode: (view: DataView, start: number, end: number, target?: unknown) => unknown;
}

/** A payload whose layout and largest size are fixed: a scalar, a text, an array, a list or a struct. */
export interface FixedType<Value = unknown, Id = unknown>
  extends PayloadType<Value, Id, DeepReadonly<Value>, never> {
  /** Writes its values as bytes, and reads them back. */
  readonly codec: FixedCodec;
}

/** A string or a message, which crosses threads and files as MessagePack. */
export interface PackedType<Value = unknown, Id = unknown>
  extends PayloadType<Value, Id, DeepReadonly<Value>, never> {
  /** The most bytes that one value may take when encoded. */
  readonly maxBytes: number;
  /** For a type whose `seal` fills in or converts a value: does the same before it is encoded. */
  readonly normalize?: (value: unknown) => unknown;
}

/** A tensor payload. */
export interface TensorType<D extends DType = DType>
  extends PayloadType<Tensor<D>, 'tensor', ReceivedTensor<D>, TensorLoan<D>> {
  /** Tells it from other payload types. */
  readonly kind: 'tensor';
  /** The dtype, shape and memory that its tensors must have. */
  readonly spec: TensorSpec<D>;
}

type Types<P extends PayloadType> = NonNullable<P['~types']>;

/** The type of a payload's values. */
export type Infer<P extends PayloadType> = Types<P>['value'];

/** A payload's value as a receiver sees it: deeply read-only. */
export type Received<P extends PayloadType> = Types<P>['seen'];

/** What `allocateTensor` lends on an output of this payload. */
export type LoanOf<P extends PayloadType> = Types<P>['loan'];

/** What `emit` takes on an output of this payload. */
export type Emitted<P extends PayloadType> = Received<P> | LoanOf<P>;

/** A payload's identity as the type checker sees it. */
export type IdOf<P extends PayloadType> = Types<P>['id'];

/** Whether a value is a payload type. */
export function isPayloadType(value: unknown): value is PayloadType {
  const type = value as PayloadType | undefined;
  return typeof type?.identity === 'string' && typeof type.accepts === 'function';
}

/** Whether a payload has a fixed layout. */
export function isFixedType(type: PayloadType): type is FixedType {
  return 'codec' in type;
}

/** Whether a payload is a string or a message. */
export function isPackedType(type: PayloadType): type is PackedType {
  return type.kind === 'string' || type.kind === 'message';
}

/** Whether a payload is a tensor. */
export function isTensorType(type: PayloadType): type is TensorType {
  return type.kind === 'tensor';
}

/** The `seal` of a type whose values need no change. */
export function unchanged(value: unknown): unknown {
  return value;
}
