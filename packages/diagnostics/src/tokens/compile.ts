import type { TokenEntry } from './entry.ts';

/** Tokens of the compile phase, with ids from 2000. Append only: an entry never changes or goes. */
export const compileTokens = {
  TEMPORAL_CLOCK_UNDECLARED: {
    id: 2000,
    severity: 'error',
    meaning: 'A graph with a flow or a timed trigger has no clock for it.',
    remedy: 'Declare one, as in `new Graph(name, { defaultClock: new RealtimeClock() })`.',
  },
  TEMPORAL_TRIGGER_MISSING: {
    id: 2001,
    severity: 'error',
    meaning: 'A contract does not say when its operator runs.',
    remedy: 'Add `.trigger(...)` to the contract, as in `.trigger(onEach(this.input))`.',
  },
  TEMPORAL_DRIVER_RESELECTED: {
    id: 2002,
    severity: 'error',
    meaning: 'An input both drives the trigger and has a selector.',
    remedy:
      "Remove that input's `.input(...)` from the contract: the trigger already picks its sample.",
  },
  TEMPORAL_SELECTOR_MISSING: {
    id: 2003,
    severity: 'error',
    meaning: 'An input neither drives the trigger nor has a selector.',
    remedy: 'Say which sample to use, as in `.input(port, latestWithin({ maxAge: ms(10) }))`.',
  },
  TEMPORAL_INPUT_UNCONNECTED: {
    id: 2004,
    severity: 'error',
    meaning: 'An input that its operator needs has no flow.',
    remedy: 'Connect it with `addFlow`, or declare it with `{ optional: true }`.',
  },
  CLOCK_IMPORT_UNBOUND: {
    id: 2005,
    severity: 'error',
    meaning: 'An embedded graph imports a clock that its parent does not supply.',
    remedy: 'Call `bindClock(child, name, key)` in the parent graph.',
  },
  RATE_QUEUE_DEPTH_BELOW_HARD_FLOOR: {
    id: 2006,
    severity: 'error',
    meaning: 'A queue cannot hold what one activation emits or selects.',
    remedy: 'Raise `queueDepth` to the required depth, or leave it out to have it sized.',
  },
  RATE_QUEUE_DEPTH_BELOW_RECOMMENDATION: {
    id: 2007,
    severity: 'warning',
    meaning: 'A queue is shallower than its rate and horizon call for.',
    remedy: 'Raise `queueDepth` to the required depth, or leave it out to have it sized.',
  },
  PROFILE_CAPABILITY_UNSATISFIED: {
    id: 2008,
    severity: 'error',
    meaning: 'The graph uses something that the chosen profile forbids.',
    remedy: 'Change what is named, or compile with a less strict `profile`.',
  },
} as const satisfies Record<string, TokenEntry>;
