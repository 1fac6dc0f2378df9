import type { TokenEntry } from './entry.ts';

/** What can go wrong while lists are put together in a run. */
export const listRunTokens = {
  RUNTIME_LIST_INCOMPLETE: {
    id: 3040,
    severity: 'error',
    meaning: 'The items that reached a `gather` do not agree with their count.',
    remedy:
      'Between `split` and `gather`, use blocking flows, and steps that emit one sample for each with its capture time.',
  },
} as const satisfies Record<string, TokenEntry>;
