import { FileBytes, NotAFile } from '../../format/file-bytes.ts';
import { tokens } from '../../tokens.ts';
import { refusal } from '../faults.ts';

/** One file of a bag. */
export interface BagFile {
  /** As messages name it. */
  readonly path: string;
  /** Where its bytes are read: the same, unless it had to be decompressed. */
  readonly source: string;
}

/** A file is open only while it is read, so a bag needs no closing, whatever its number of files. */
export function withFile<T>({ path, source }: BagFile, use: (file: FileBytes) => T): T {
  let file: FileBytes | undefined;
  try {
    file = new FileBytes(path, source);
    return use(file);
  } catch (error) {
    throw unreadable(path, error);
  } finally {
    file?.close();
  }
}

/** Gives the system's errors a token. */
export function unreadable(path: string, error: unknown): unknown {
  if (!(error instanceof NotAFile || 'syscall' in (error as Error))) return error;
  const { message } = error as Error;
  return refusal(tokens.BAG_UNREADABLE, message.includes(path) ? message : `${path}: ${message}`);
}
