import { openOutput } from '@hsdk/files';
import { WRITE_TOKENS } from '../refusal.ts';

/** A file that is being written, and takes the place of another only when it is whole. */
export interface Draft {
  /** Where to write. */
  readonly path: string;
  /** Puts the draft in its target's place. */
  commit(): Promise<void>;
  /** Removes the draft, unless it was committed. */
  discard(): Promise<void>;
}

/** Begins a draft beside `target`, which need not exist. Links and permissions are kept. */
export async function draftOf(target: string): Promise<Draft> {
  const file = openOutput(target, { overwrite: true, draft: true, tokens: WRITE_TOKENS });
  return { path: file.path, commit: () => file.commit(), discard: async () => file.discard() };
}
