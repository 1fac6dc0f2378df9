import type { MemoryKind } from './spec.ts';

/**
 * Tensor memory that is not the host's. Its work takes effect in the order of the calls, whoever
 * makes them. That is what lets a pool lend a slot again while work on it is still under way.
 */
export interface Device<Buffer = unknown> {
  /** The kind of tensor memory that it provides. */
  readonly memory: MemoryKind;
  /** Makes the buffer of one pool slot. Throws if the device has no room. */
  allocate(bytes: number): Buffer;
  /** Destroys a buffer made by `allocate`. */
  free(buffer: Buffer): void;
  /** Sets the start of a buffer. The caller may change `bytes` as soon as this returns. */
  write(buffer: Buffer, bytes: Uint8Array): void;
  /** Fills `bytes` from the start of a buffer. Gives false if the device has reported a failure. */
  read(buffer: Buffer, bytes: Uint8Array): Promise<boolean>;
  /** Resolves when the work given so far is done, or its failure has been reported. */
  settled(): Promise<void>;
}
