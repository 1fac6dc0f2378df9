import { defineTokens } from '@hsdk/diagnostics';

/** This package's diagnostic tokens. Append only. */
export const tokens = defineTokens('@hsdk/service', {
  METRICS_PORT_UNAVAILABLE: {
    id: 3679,
    severity: 'error',
    meaning: 'The metrics server cannot listen on its address.',
    remedy: 'Choose another port, or stop the program that has this one.',
  },
});
