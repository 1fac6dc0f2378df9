export type { Device } from './device.ts';
export type {
  Arrays as TensorArrays,
  DType,
  ReadonlyArrays as ReadonlyTensorArrays,
  TensorData,
} from './dtype.ts';
export { bytesOf, dtypeOf, dtypes, elementBytes, viewAs } from './dtype.ts';
export { TensorHandle, TensorOrigin } from './handle.ts';
export type { TensorLayout } from './layout.ts';
export type { SlotLedger } from './ledger.ts';
export { createTensor, isTensor } from './owned.ts';
export type { TensorPoolOptions } from './pool.ts';
export { POISON_BYTE, QUARANTINED_SLOTS, TensorPool } from './pool.ts';
export type { SlotOwner, TensorSlot } from './slot.ts';
export type { Axis, ChannelOrder, MemoryKind, TensorMismatch, TensorSpec } from './spec.ts';
export {
  axisBound,
  describeMismatches,
  describeSpec,
  MAX_RANK,
  maxTensorBytes,
  normalizeSpec,
  specMismatches,
} from './spec.ts';
export type { ReceivedTensor, Tensor, TensorLoan, TensorView } from './tensor.ts';
