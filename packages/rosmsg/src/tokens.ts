import { defineTokens } from '@hsdk/diagnostics';

/** This package's diagnostic tokens. Append only. */
export const tokens = defineTokens('@hsdk/rosmsg', {
  ROS_TYPE_INVALID: {
    id: 1500,
    phase: 'compose',
    severity: 'error',
    meaning: 'A ROS type is unknown, or its definition or options cannot be used.',
    remedy: 'Check its name, or give the text of its `.msg` file as `rosType(name, definition)`.',
  },
});
