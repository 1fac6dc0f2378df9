import type { MemoryKind } from './spec.ts';

/** Tensor memory that is not the host's. */
export interface Device<Buffer = unknown> {
  readonly memory: MemoryKind;
  /** Makes the buffer of one pool slot. Throws if the device has no room. */
  allocate(bytes: number): Buffer;
  /** Destroys a buffer made by `allocate`. */
  free(buffer: Buffer): void;
}
