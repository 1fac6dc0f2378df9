import type { TokenEntry } from './entry.ts';

/** Refusals of `replicate()`. */
export const replicateTokens = {
  GRAPH_REPLICAS_INVALID: {
    id: 1280,
    severity: 'error',
    meaning: 'The count of `replicas` or `streams` is not a whole number within the limits.',
    remedy: 'Give `replicas`, and `streams` if it is wanted, as a number from 1 to 256.',
  },
  GRAPH_REPLICAS_UNSUPPORTED: {
    id: 1281,
    severity: 'error',
    meaning: 'An operator cannot be replicated, because of its ports or what it works on.',
    remedy: 'Replicate an operator with one input, whose samples can cross threads.',
  },
} as const satisfies Record<string, TokenEntry>;

/** What `compile()` finds in a replicated stage. */
export const replicaTokens = {
  REPLICA_CONTRACT_UNSUPPORTED: {
    id: 2160,
    severity: 'error',
    meaning: 'The contract of a replicated operator needs more than one sample at a time.',
    remedy: 'Run it once per sample, and move the rest to an operator before or after it.',
  },
} as const satisfies Record<string, TokenEntry>;
