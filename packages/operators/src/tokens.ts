import { defineTokens } from '@hsdk/diagnostics';

/** This package's diagnostic tokens. Append only. */
export const tokens = defineTokens('@hsdk/operators', {
  GRAPH_FACTORY_ARGUMENT_INVALID: {
    id: 1300,
    phase: 'compose',
    severity: 'error',
    meaning: 'A factory of `@hsdk/operators` was given an argument that it cannot use.',
    remedy: 'Pass what the message asks for.',
  },
  RUNTIME_LIST_INCOMPLETE: {
    id: 3040,
    severity: 'error',
    meaning: 'The items that reached a `gather` do not agree with their count.',
    remedy:
      'Between `split` and `gather`, use blocking flows, and steps that emit one sample for each with its capture time.',
  },
  RUNTIME_BATCH_MISMATCH: {
    id: 3090,
    severity: 'error',
    meaning: 'A batch reached `unbatch` with more or fewer elements than `batch` put in it.',
    remedy:
      'Give one result for each element, also in a partial batch, and filter after `unbatch`.',
  },
  RUNTIME_SOURCE_ALREADY_READ: {
    id: 3300,
    severity: 'error',
    meaning: 'A run was given an iterator or stream that another source or run has read.',
    remedy: 'Give `fromIterable` a function that makes a fresh one for each run.',
  },
  RUNTIME_SOURCE_TIME_INVALID: {
    id: 3301,
    severity: 'error',
    meaning: "A source's `captureTime` function gave something that is no time.",
    remedy:
      "Return nanoseconds: a finite number on the run's clock, or a bigint counted from 1970.",
  },
  RUNTIME_EMITTER_OVERFLOW: {
    id: 3302,
    severity: 'error',
    meaning: 'More events were waiting in `fromEmitter` than its capacity.',
    remedy:
      "Raise `capacity`, or choose what to lose with `onFull: 'dropOldest'` or `'dropNewest'`.",
  },
  RUNTIME_SINK_READER_AMBIGUOUS: {
    id: 3303,
    severity: 'error',
    meaning: 'Two runs, or two loops, were waiting to be paired at one `toAsyncIterable` sink.',
    remedy: 'Begin one loop for each run before starting the next run.',
  },
});
