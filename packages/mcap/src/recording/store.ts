import type { RunEnd } from '@hsdk/runtime';
import type { EntryCursor } from '../format/entries.ts';
import type { Opening } from './protocol.ts';

/** Where the writer's thread puts the entries of all lanes. What a method throws fails the run. */
export interface Store {
  /** Called for each lane, before any of them has entries. */
  open(opening: Opening): void;
  /** Takes the entries that begin before `limit`. */
  transcribe(entry: EntryCursor, limit: number): void;
  /** A lane has dropped entries. */
  noteLoss?(): void;
  /** Writes what waits in memory. */
  flush(): void;
  /** Ends the recording, and may call `progress` for more time. */
  end(end: RunEnd, progress: () => void): void | Promise<void>;
  /** Called last, even after a failure. Gives a sentence for the user, if there is one. */
  release?(end: RunEnd): string | undefined;
}
