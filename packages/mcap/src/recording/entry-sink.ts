import type { RunEnd } from '@hsdk/runtime';
import type { EntryCursor } from '../format/entries.ts';
import type { OpenMessage } from './protocol.ts';

/** Where the writer's thread puts the entries of all queues. What a method throws fails the run. */
export interface EntrySink {
  /** Called for each queue, before any of them has entries. */
  open(message: OpenMessage): void;
  /** Takes the entries that begin before `limit`. */
  addEntries(entry: EntryCursor, limit: number): void;
  /** A queue has dropped entries. */
  noteLoss?(): void;
  /** Writes what waits in memory. */
  flush(): void;
  /** Ends the recording, and may call `progress` for more time. */
  end(end: RunEnd, progress: () => void): void | Promise<void>;
  /** Called last, even after a failure. Gives a sentence for the user, if there is one. */
  release?(end: RunEnd): string | undefined;
}
