/** Memory for one tensor, which other processes can map. Its numbers hold on every thread. */
export interface Block {
  /** Above 0, and different for every block on the host. */
  readonly id: number;
  /** The file descriptor of its memory, in this process. */
  readonly fd: number;
  /** Where it is mapped in this process. */
  readonly address: number;
  /** Its size. */
  readonly bytes: number;
}

/** Maps blocks, which takes native code. A transport supplies it. */
export interface MemoryMapper {
  /** Makes a block that takes no memory yet; undefined if the system refuses. */
  create(bytes: number): Block | undefined;
  /** Takes the memory for a block's first bytes, so that using them cannot fault. False if there is none. */
  commit(block: Block, bytes: number): boolean;
  /** Gives mapped memory as a buffer, without a copy. */
  view(address: number, bytes: number): ArrayBuffer;
  /** Whether this process has written to its view of another's block. Nobody else sees such writes. */
  isModified(block: Block): boolean;
  /** Gives a block up. Other processes keep theirs, and its views stay safe to read. */
  free(block: Block): void;
}
