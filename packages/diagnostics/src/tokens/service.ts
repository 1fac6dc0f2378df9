import type { TokenEntry } from './entry.ts';

/** Run tokens of a pipeline that runs as a service. Append only. */
export const serviceTokens = {
  METRICS_PORT_UNAVAILABLE: {
    id: 3679,
    severity: 'error',
    meaning: 'The metrics server cannot listen on its address.',
    remedy: 'Choose another port, or stop the program that has this one.',
  },
} as const satisfies Record<string, TokenEntry>;
