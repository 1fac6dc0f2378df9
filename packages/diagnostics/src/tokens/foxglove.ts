import type { TokenEntry } from './entry.ts';

/** Refusals of `openFoxglove()`. */
export const foxgloveTokens = {
  FOXGLOVE_PORT_UNAVAILABLE: {
    id: 3890,
    severity: 'error',
    meaning: 'The Foxglove server could not listen on the port that it was given.',
    remedy: 'Give another port, or 0 to take a free one.',
  },
  FOXGLOVE_OPTION_INVALID: {
    id: 3891,
    severity: 'error',
    meaning: 'A Foxglove server was given a wrong port or origin, or a second run.',
    remedy:
      'Give a port up to 65535 and origins such as `http://localhost:8080`, and open a server for each run.',
  },
} as const satisfies Record<string, TokenEntry>;
