import type { TokenEntry } from './entry.ts';

/** Tokens of the compiler about an operator's contract. Append only. */
export const contractTokens = {
  TEMPORAL_OPERATOR_INERT: {
    id: 2040,
    severity: 'warning',
    meaning: 'Nothing will ever run an operator.',
    remedy:
      'Connect an input, or give it a contract with a trigger such as `onClock` or `onReady`.',
  },
  TEMPORAL_CONTRACT_INVALID: {
    id: 2041,
    severity: 'error',
    meaning: '`contract` is not a method that returns a `Contract`.',
    remedy: 'Write `contract() { return new Contract().trigger(...); }`, without `async`.',
  },
  TEMPORAL_CLAUSE_DUPLICATE: {
    id: 2042,
    severity: 'error',
    meaning: 'A contract says the same thing twice.',
    remedy: 'Keep one of the two calls.',
  },
  TEMPORAL_OPTION_UNKNOWN: {
    id: 2043,
    severity: 'error',
    meaning: 'A trigger, selector or policy has an option that it does not know.',
    remedy: "Correct the option's spelling, or remove it.",
  },
  TEMPORAL_TRIGGER_INVALID: {
    id: 2044,
    severity: 'error',
    meaning: '`.trigger(...)` was given something that is no trigger.',
    remedy: 'Pass the result of a call such as `onEach(this.input)` or `onReady()`.',
  },
  TEMPORAL_SELECTOR_INVALID: {
    id: 2045,
    severity: 'error',
    meaning: '`.input(...)` was given something that is no selector.',
    remedy: 'Pass the result of a call such as `exact()` or `latestWithin({ maxAge })`.',
  },
  TEMPORAL_POLICY_INVALID: {
    id: 2046,
    severity: 'error',
    meaning: '`.onMissing(...)` or `otherwise` was given something that is no policy for it.',
    remedy:
      'Pass `skip()`, `safeDefault(value)` or, except as `otherwise`, `reuseLast({ maxAge })`.',
  },
  TEMPORAL_DURATION_INVALID: {
    id: 2047,
    severity: 'error',
    meaning: 'A duration or time in a contract is missing, negative, not whole or over 104 days.',
    remedy: 'Make it with `ns`, `us`, `ms` or `seconds`, from a finite number.',
  },
  TEMPORAL_PORT_FOREIGN: {
    id: 2048,
    severity: 'error',
    meaning: "A contract names an input that is not its operator's.",
    remedy: "Name one of the operator's own input fields, or declare the port in `setup`.",
  },
  TEMPORAL_PORT_NOT_INPUT: {
    id: 2049,
    severity: 'error',
    meaning: 'A contract names an output, or no port at all, where it needs an input.',
    remedy: 'Name an input field, as in `onEach(this.input)`, and check its spelling.',
  },
  TEMPORAL_DRIVER_UNCONNECTED: {
    id: 2050,
    severity: 'error',
    meaning: 'An optional input that drives the trigger has no flow.',
    remedy: 'Connect it with `addFlow`, or trigger on another input.',
  },
  TEMPORAL_DRIVER_MISSING: {
    id: 2051,
    severity: 'error',
    meaning: 'An operator with no inputs triggers on any input.',
    remedy: 'Give a source `onClock`, `onTimer`, `onNotified` or `onReady`.',
  },
  TEMPORAL_ALIGNED_PORTS_INVALID: {
    id: 2052,
    severity: 'error',
    meaning: '`onAligned` has fewer than two distinct ports.',
    remedy: 'List two or more inputs in `ports`; for one input use `onEach`.',
  },
  TEMPORAL_PERIOD_INVALID: {
    id: 2053,
    severity: 'error',
    meaning: '`onClock` has no usable period.',
    remedy: 'Give either `period: ms(n)` or `rate: hz(n)`.',
  },
  TEMPORAL_CLOCK_FOREIGN: {
    id: 2054,
    severity: 'error',
    meaning: "`onClock` names a clock that is not this graph's.",
    remedy:
      "Pass the key that this graph's `addClock` or `importClock` gave, or leave `clock` out.",
  },
  TEMPORAL_PREDICATE_INVALID: {
    id: 2055,
    severity: 'error',
    meaning: '`onPredicate` has an option that it cannot use.',
    remedy:
      "Give `evaluateOn` an `onEach` or `onClock`, `when` a plain function, and `firing` `'risingEdge'` or `'everyTrue'`.",
  },
  TEMPORAL_INBOX_FOREIGN: {
    id: 2056,
    severity: 'error',
    meaning: '`onNotified` names something that is not an inbox of its operator.',
    remedy: 'Declare the `Inbox` as a field, and pass that field.',
  },
  TEMPORAL_INBOX_UNUSED: {
    id: 2057,
    severity: 'error',
    meaning: "An inbox is not its operator's trigger, so nothing would ever read it.",
    remedy:
      'Trigger on it with `onNotified(this.inbox)`; give a second inbox an operator of its own.',
  },
  TEMPORAL_SELECTOR_NEEDS_WINDOW: {
    id: 2058,
    severity: 'error',
    meaning: 'A selector that looks ahead in time is under a trigger that never waits.',
    remedy:
      'Trigger with `onWindow({ anchor, maxWait })`, or select with `latestWithin` or `drainAll`.',
  },
  TEMPORAL_BATCH_UNDER_ANY_INPUT: {
    id: 2059,
    severity: 'error',
    meaning: 'An input has a batch selector, though each of its samples is an activation.',
    remedy: 'Trigger with `onEach` on another input or with `onClock`, or remove the selector.',
  },
  TEMPORAL_BRACKET_INVALID: {
    id: 2060,
    severity: 'error',
    meaning: '`lookbehind` or `lookahead` is not a count of samples.',
    remedy: 'Give each a whole number, 0 or more.',
  },
  TEMPORAL_REUSE_ON_BATCH: {
    id: 2061,
    severity: 'error',
    meaning: '`reuseLast` is given for an input that is read as a batch.',
    remedy: 'Use `skip()` or `safeDefault()` for that input.',
  },
  TEMPORAL_POLICY_ON_DRAIN: {
    id: 2062,
    severity: 'error',
    meaning: 'A `drainAll` input has a missing-data policy, but is never missing.',
    remedy: "Remove that `.onMissing(...)`, and test the batch's `length` in `compute`.",
  },
  TEMPORAL_POLICY_WITHOUT_SELECTOR: {
    id: 2063,
    severity: 'error',
    meaning: 'An input has a missing-data policy, but no selector that could miss.',
    remedy: 'Remove that `.onMissing(...)`, or give the input a selector with `.input(...)`.',
  },
  TEMPORAL_DEFAULT_INVALID: {
    id: 2064,
    severity: 'error',
    meaning: "A `safeDefault` value does not fit its input's type.",
    remedy: 'Give a value of that type; make a tensor with `createTensor`.',
  },
  TEMPORAL_SKIP_UNCONNECTED: {
    id: 2065,
    severity: 'error',
    meaning: 'An unconnected input would skip every activation.',
    remedy: 'Connect it with `addFlow`, or use `safeDefault()` in place of `skip()`.',
  },
  TEMPORAL_START_DELAY_POLICY_INVALID: {
    id: 2066,
    severity: 'error',
    meaning: '`maxStartDelay` has no valid policy.',
    remedy: "Pass `'safeDefault'`, `'emitWitness'`, `'drop'` or `'failRun'` after the duration.",
  },
  TEMPORAL_COMPLETE_AFTER_INVALID: {
    id: 2067,
    severity: 'error',
    meaning: '`completeAfter` was given something that is no count of calls.',
    remedy: 'Give a whole number, 0 or more; leave the call out to run without end.',
  },
  TEMPORAL_RESET_AFTER_INVALID: {
    id: 2068,
    severity: 'error',
    meaning: '`resetAfter` was given something that is no duration.',
    remedy: 'Give a duration of up to 104 days, as in `.resetAfter(seconds(5))`.',
  },
  TEMPORAL_RESTART_POLICY_INVALID: {
    id: 2069,
    severity: 'error',
    meaning: '`restartOnFailure` has a policy that cannot be followed.',
    remedy: 'Give `attempts` a whole number from 1, and a `backoff` no longer than `maxBackoff`.',
  },
  TEMPORAL_FEEDBACK_DRIVES: {
    id: 2301,
    severity: 'error',
    meaning: 'A feedback flow ends at an input that drives its operator.',
    remedy:
      'Trigger the operator with a clock or another input, and read this one with `latestWithin`, `drainAll` or `previous`.',
  },
  TEMPORAL_FEEDBACK_NEVER_STARTS: {
    id: 2302,
    severity: 'error',
    meaning: 'An operator skips until it gets feedback, which can only come once it has run.',
    remedy: 'Give the input `safeDefault(value)` in place of `skip()`.',
  },
  TEMPORAL_PREVIOUS_INVALID: {
    id: 2303,
    severity: 'error',
    meaning: 'A `previous` input has no flow, a flow that drops, or a missing-data policy.',
    remedy: 'Connect it with a blocking flow, and give its first value as `previous(initial)`.',
  },
} as const satisfies Record<string, TokenEntry>;
