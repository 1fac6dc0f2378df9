import type { TokenEntry } from './entry.ts';

/** Run tokens of `batch` and `unbatch`. Append only. */
export const batchTokens = {
  RUNTIME_BATCH_MISMATCH: {
    id: 3090,
    severity: 'error',
    meaning: 'A batch reached `unbatch` with more or fewer elements than `batch` put in it.',
    remedy:
      'Give one result for each element, also in a partial batch, and filter after `unbatch`.',
  },
} as const satisfies Record<string, TokenEntry>;
