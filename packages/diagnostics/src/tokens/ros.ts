import type { TokenEntry } from './entry.ts';

/** What can go wrong while ROS types and topics are declared. */
export const rosComposeTokens = {
  ROS_TYPE_INVALID: {
    id: 1500,
    severity: 'error',
    meaning: 'A ROS type is unknown, or its definition or options cannot be used.',
    remedy: 'Check its name, or give the text of its `.msg` file as `rosType(name, definition)`.',
  },
} as const satisfies Record<string, TokenEntry>;
