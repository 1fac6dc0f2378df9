import { type FixedType, type Input, isVarying, type PayloadKind } from '@hsdk/graph';
import { TensorOrigin } from '@hsdk/tensor';
import { FixedStore } from './fixed-store.ts';
import { FloatStore, IntegerStore } from './number-stores.ts';
import { ReferenceStore } from './reference-store.ts';
import type { Store } from './store.ts';
import { TensorStore } from './tensor-store.ts';
import { VaryingStore } from './varying-store.ts';

type CreateStore = (capacity: number, port: Input, path: string) => Store;

const integers: CreateStore = (capacity) => new IntegerStore(new Int32Array(capacity));
const floats: CreateStore = (capacity) => new FloatStore(capacity);
const references: CreateStore = (capacity) => new ReferenceStore(capacity);
const bytes: CreateStore = (capacity, port) => {
  const { codec } = port.type as FixedType;
  return isVarying(codec) ? new VaryingStore(codec, capacity) : new FixedStore(codec, capacity);
};

const stores: Record<PayloadKind, CreateStore> = {
  u8: integers,
  i8: integers,
  u16: integers,
  i16: integers,
  i32: integers,
  u32: (capacity) => new IntegerStore(new Uint32Array(capacity)),
  f32: floats,
  f64: floats,
  bool: references,
  u64: references,
  i64: references,
  string: references,
  message: references,
  local: references,
  text: references,
  array: bytes,
  list: bytes,
  struct: bytes,
  tensor: (capacity, port, path) => new TensorStore(new TensorOrigin(path, port.retain), capacity),
};

/** Makes the storage that suits an input's payload. */
export function createStore(capacity: number, port: Input, path: string): Store {
  return stores[port.type.kind](capacity, port, path);
}
