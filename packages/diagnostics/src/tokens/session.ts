import type { TokenEntry } from './entry.ts';

/** Run tokens about a session's options, its end and its observers. Append only. */
export const sessionTokens = {
  RUNTIME_OPTION_INVALID: {
    id: 3550,
    severity: 'error',
    meaning:
      'A run was given an option that it does not have, or a value that the option cannot take.',
    remedy: 'Correct the option that the message names.',
  },
  RUNTIME_CHANGE_HELD: {
    id: 3551,
    severity: 'warning',
    meaning:
      'A restart or a change of parameters has waited five seconds for a callback to return.',
    remedy:
      "Do not await `restart()` or `updateParams()` in that operator's own callback, and wait for a device through an `Inbox`.",
  },
  RUNTIME_STOPPED_FOR_ERROR: {
    id: 3552,
    severity: 'error',
    meaning: 'The run was stopped for an error outside its callbacks, such as one from a timer.',
    remedy: 'Fix the cause shown, or catch it where it is thrown.',
  },
  TENSOR_SHARED_WRITE: {
    id: 3570,
    severity: 'error',
    meaning: 'A receiver wrote to a tensor that others also read.',
    remedy: 'Write to a `clone()` of it, or to a loan from `allocateTensor()`.',
  },
  RUNTIME_SAMPLE_KEPT: {
    id: 3571,
    severity: 'error',
    meaning: 'A strict run read a `selectedSample()` that a later sample had replaced.',
    remedy: 'Use `receive()` or `receiveData()` for a sample that you keep.',
  },
  RUNTIME_SIMULATED_TOPIC_LOOP: {
    id: 3572,
    severity: 'error',
    meaning:
      'A simulated run feeds a loop or a side input through its own topic. Simulated time does not wait for a topic, so each run would differ.',
    remedy:
      'Run on a `RealtimeClock`. Or use a flow in place of the topic, and keep fed-back state inside one operator.',
  },
  RUNTIME_DRAIN_TIMED_OUT: {
    id: 3573,
    severity: 'warning',
    meaning: 'The queues had not drained two seconds after a signal, so the run was stopped.',
    remedy:
      'Look for a stuck or slow operator. To wait for it, handle the signal yourself with `requestStop({ drain: true })`.',
  },
  RUNTIME_DRAIN_SLOW: {
    id: 3576,
    severity: 'warning',
    meaning: 'A drain, as at the end of a `duration`, has taken five seconds and goes on.',
    remedy:
      'Wait if the operator is only slow. If it is stuck, end the run with Ctrl-C or `requestStop()`.',
  },
  RUNTIME_OBSERVER_FAILED: {
    id: 3700,
    severity: 'error',
    meaning: 'An observer threw, or failed the run.',
    remedy: 'See the error that it gave; the run cannot go on without its observer.',
  },
  RUNTIME_OBSERVER_UNAVAILABLE: {
    id: 3701,
    severity: 'error',
    meaning: "An observer's module could not be loaded.",
    remedy:
      "Give the absolute URL of a module whose default export opens the observer, as `new URL('./observer.js', import.meta.url)` does.",
  },
  RUNTIME_OBSERVER_HUNG: {
    id: 3702,
    severity: 'error',
    meaning: 'An observer had not opened or closed five seconds into a stop.',
    remedy: 'Check what it waits for. For a recorder, that is the disk.',
  },
} as const satisfies Record<string, TokenEntry>;
