import type { TokenEntry } from './entry.ts';

/** Run tokens of a bag's clocks, and of writing one. Append only. */
export const bagTokens = {
  BAG_CLOCKS_DIFFER: {
    id: 3170,
    severity: 'error',
    meaning:
      'Topics of a bag are stamped by different clocks. Up to a minute apart, it is a warning.',
    remedy: "Pass `time: 'log'` to the source, or to the topics whose stamps are wrong.",
  },
  BAG_CLOCK_JUMP: {
    id: 3171,
    severity: 'warning',
    meaning: "A bag's log times, or a topic's stamps, jump.",
    remedy: 'Set `maxGap` in `openBag`: longer jumps are closed up, and shorter ones are played.',
  },
  BAG_OUTPUT_INVALID: {
    id: 3172,
    severity: 'error',
    meaning: 'A bag cannot be written or cut with that path, those topics or that range.',
    remedy: 'Change what the message names.',
  },
} as const satisfies Record<string, TokenEntry>;
