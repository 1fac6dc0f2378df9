import { defineTokens } from '@hsdk/diagnostics';

/** This package's diagnostic tokens. Append only. */
export const tokens = defineTokens('@hsdk/inspector', {
  INSPECTOR_PORT_UNAVAILABLE: {
    id: 3800,
    severity: 'error',
    meaning: 'The inspector could not listen on the port that it was given.',
    remedy: 'Give another port, or none to take a free one.',
  },
  TRACE_FILE_UNAVAILABLE: {
    id: 3801,
    severity: 'error',
    meaning: 'A trace file could not be opened, or holds something other than an earlier trace.',
    remedy: 'Name a new file in a folder that exists and can be written to.',
  },
});
