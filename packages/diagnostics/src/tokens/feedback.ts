import type { TokenEntry } from './entry.ts';

/** The compile phase's tokens for loops, with ids from 2300. Append only. */
export const feedbackCompileTokens = {
  GRAPH_FEEDBACK_WITHOUT_CYCLE: {
    id: 2300,
    severity: 'error',
    meaning: 'A feedback flow closes no cycle.',
    remedy: 'Use `feedback: true` on one flow of each loop, and on no other flow.',
  },
  TEMPORAL_FEEDBACK_DRIVES: {
    id: 2301,
    severity: 'error',
    meaning: 'A feedback flow ends at an input that drives its operator.',
    remedy:
      'Trigger the operator with a clock or another input, and read this one with `latestWithin`, `drainAll` or `previous`.',
  },
  TEMPORAL_FEEDBACK_NEVER_STARTS: {
    id: 2302,
    severity: 'error',
    meaning: 'An operator skips until it gets feedback, which can only come once it has run.',
    remedy: 'Give the input `safeDefault(value)` in place of `skip()`.',
  },
  TEMPORAL_PREVIOUS_INVALID: {
    id: 2303,
    severity: 'error',
    meaning: 'A `previous` input has no flow, a flow that drops, or a missing-data policy.',
    remedy: 'Connect it with a blocking flow, and give its first value as `previous(initial)`.',
  },
} as const satisfies Record<string, TokenEntry>;

/** The run phase's tokens for loops, with ids from 3030. Append only. */
export const feedbackRunTokens = {
  TEMPORAL_FEEDBACK_STALLED: {
    id: 3030,
    severity: 'error',
    meaning: 'A `previous` input waits for a sample that nothing can send any more.',
    remedy:
      'Have each operator of the loop emit once for each sample, or read the input with `latestWithin`.',
  },
  TEMPORAL_FEEDBACK_OVERFLOW: {
    id: 3031,
    severity: 'error',
    meaning: 'More samples came to a `previous` input than it holds.',
    remedy:
      'Send one sample for each activation, or read the input with `latestWithin` or `drainAll`.',
  },
} as const satisfies Record<string, TokenEntry>;
