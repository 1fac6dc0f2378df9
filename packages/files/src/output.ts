import type { Token } from '@hsdk/diagnostics';

/** Options of `openOutput` and `openOutputSet`. */
export interface OutputOptions {
  /** Whether a file that is there may be replaced. That happens at `commit()`. */
  readonly overwrite?: boolean;
  /** The files that the run reads. An output that is one of them, under any name, is refused. */
  readonly inputs?: readonly string[];
  /** Whether even a new file is written as a draft, and so appears only at `commit()`. */
  readonly draft?: boolean;
  /** Whether a draft's name ends in the file's extension, for programs that go by it. */
  readonly keepExtension?: boolean;
  /** Whether the run is stopping. A pipe that then takes nothing for four seconds fails the write. */
  readonly isStopping?: () => boolean;
  /** How the user allows a file to be replaced, for messages; `overwrite: true` unless given. */
  readonly overwriteOption?: string;
  /** The tokens to use in place of `FILE_EXISTS` and `FILE_WRITE_FAILED`. */
  readonly tokens?: { readonly exists: Token; readonly failed: Token };
}

/**
 * A path that one writer has to itself. It ends with `commit`, `keep` or `discard`; once it has,
 * further calls of these do nothing.
 */
export interface Destination {
  /** Where the data goes for now: the file itself, or a draft beside it. */
  readonly path: string;
  /** The data is complete. A draft is flushed to the disk, and takes the file's place. */
  commit(): Promise<void>;
  /**
   * The data is incomplete, and stays where it is; if there is none, this is `discard`. For a draft
   * that stays, gives a sentence that names it, for the user.
   */
  keep(): string | undefined;
  /** The data is of no use. Everything is left as it was before. */
  discard(): void;
}

/** An output that is one file, pipe or device. */
export interface OutputFile extends Destination {
  /** False for a pipe, a device, or a descriptor such as `/dev/stdout`. */
  readonly isFile: boolean;
  /** A file's descriptor, open for appending, or the one that the path names. */
  readonly fd: number | undefined;
  /**
   * Appends bytes; wait for one call before the next. If the disk takes only some of them, the file
   * is cut back to where they began, so write whole records.
   */
  write(bytes: Uint8Array): Promise<void>;
  /** As `write`, but blocks the thread. */
  writeSync(bytes: Uint8Array): void;
  /** As `commit`, but blocks the thread. */
  commitSync(): void;
}
