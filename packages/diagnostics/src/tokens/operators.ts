import type { TokenEntry } from './entry.ts';

/** Run tokens about operators, their ports and their clocks. Append only. */
export const operatorTokens = {
  RUNTIME_CLOCK_BINDING_UNAVAILABLE: {
    id: 3000,
    severity: 'error',
    meaning: 'The run has no clock for a name, or was given one that the plan does not declare.',
    remedy: 'Pass it under its declared name, as in `run(plan, { clocks: { default: clock } })`.',
  },
  RUNTIME_PARAMETER_BINDING_UNAVAILABLE: {
    id: 3001,
    severity: 'error',
    meaning: 'A parameter has no valid value.',
    remedy: 'Set it with `graph.setParams`, or give the `Param` a default.',
  },
  RUNTIME_OPERATOR_REPLAY_MISMATCH: {
    id: 3002,
    severity: 'error',
    meaning: 'An operator built for the run differs from the one that was compiled.',
    remedy: 'Make its constructor, `setup` and `contract` depend on their arguments alone.',
  },
  RUNTIME_OPERATOR_CALLBACK_FAILED: {
    id: 3003,
    severity: 'error',
    meaning: "An operator's callback threw or returned a failure.",
    remedy: 'Fix the cause of the error, or handle it inside the callback.',
  },
  RUNTIME_LIFECYCLE_CALLBACK_FAILED: {
    id: 3004,
    severity: 'error',
    meaning: 'A lifecycle hook threw or returned a failure.',
    remedy: 'Fix the cause of the error, or handle it inside the hook.',
  },
  RUNTIME_COMPUTE_DISPATCH_FAILED: {
    id: 3005,
    severity: 'error',
    meaning: '`compute()` never began: its sample would not decode, or its predicate threw.',
    remedy: "Check what the producer sends, and the trigger's `when()`.",
  },
  RUNTIME_SELF_JOIN_FORBIDDEN: {
    id: 3006,
    severity: 'error',
    meaning: 'A callback waited for its own session, which cannot end before the callback does.',
    remedy: 'Call `ctx.requestStop()` and return; wait for the session outside the graph.',
  },
  RUNTIME_OPERATOR_PUBLICATION_STOPPED: {
    id: 3007,
    severity: 'warning',
    meaning: 'A pending `compute()` emitted after a stop, got `Closed`, and passed that on.',
    remedy: 'Check `ctx.signal.aborted` after each `await`, or stop with `{ drain: true }`.',
  },
  RUNTIME_MANAGED_SIGNAL_RECEIVED: {
    id: 3008,
    severity: 'warning',
    meaning: 'The process got SIGINT or SIGTERM, so the run drains and stops.',
    remedy: 'Wait for the drain, or send the signal again to end at once.',
  },
  RUNTIME_MANAGED_SIGNAL_ESCALATED: {
    id: 3009,
    severity: 'warning',
    meaning: 'A second signal came during the stop, and took its ordinary effect.',
    remedy: 'If stopping is slow, make long callbacks return when `ctx.signal` aborts.',
  },
  RUNTIME_MANAGED_SIGNAL_DOMAIN_REQUIRED: {
    id: 3010,
    severity: 'error',
    meaning: 'Managed signals were asked for in a worker or browser, where none arrive.',
    remedy:
      "Use `signalPolicy: 'callerManaged'`, and stop the run with `requestStop()` or `signal`.",
  },
  RUNTIME_EMIT_UNCHECKED: {
    id: 3011,
    severity: 'error',
    meaning:
      'An emit failed and nothing looked at its result, so a sample would have been lost unseen.',
    remedy: 'Return the result, `unwrap()` it, or test its `ok` to shed the sample on purpose.',
  },
  RUNTIME_DEADLOCK: {
    id: 3012,
    severity: 'error',
    meaning: 'Operators wait for each other, and no timer can break the wait.',
    remedy:
      'Deepen a queue on the cycle, make one of its flows `dropOldest`, or bound the wait with `onWindow`.',
  },
  RUNTIME_OPERATOR_STARVED: {
    id: 3013,
    severity: 'warning',
    meaning: 'An operator keeps receiving samples, and has not run for a second of clock time.',
    remedy:
      'If an input has paused or gets nothing, check its source; the operator runs again when samples come. If its samples arrive late, as from a slow step, wait for them with `onWindow`. If streams are offset, stamp them from one clock or widen the selector or window.',
  },
  RUNTIME_SOURCE_HELD: {
    id: 3014,
    severity: 'warning',
    meaning: 'A source with a time to keep has been held by one full edge for over a second.',
    remedy:
      "Speed up the consumer, or give the flow `queuePolicy: 'dropOldest'` or a greater `queueDepth`.",
  },
  RUNTIME_CLOCK_STALLED: {
    id: 3015,
    severity: 'warning',
    meaning:
      'A source has run a million times while a simulated timer waits and time stands still.',
    remedy: 'Pace the source with `onClock` or `onTimer`, or end it with `ctx.complete()`.',
  },
  TEMPORAL_TIME_JUMP: {
    id: 3016,
    severity: 'warning',
    meaning: 'Capture times stepped back as on a clock reset, so an input dropped what it held.',
    remedy:
      'Offset the stamps of a looping source, or raise `.resetAfter(duration)` if such steps are normal.',
  },
  MAX_START_DELAY_MISS: {
    id: 3017,
    severity: 'warning',
    meaning: 'An activation would start later than its `maxStartDelay` allows.',
    remedy:
      'Shorten the work that runs ahead of it, give it its own partition, or allow a longer delay.',
  },
  DIAGNOSTICS_OVERFLOW: {
    id: 3018,
    severity: 'warning',
    meaning: 'The session had more diagnostics than it keeps, and later ones were left out.',
    remedy: 'Deal with the records that were kept, then run again.',
  },
  TENSOR_USE_AFTER_RELEASE: {
    id: 3019,
    severity: 'error',
    meaning: 'A tensor or loan was used after its time had ended.',
    remedy:
      'To keep a received tensor past its activation, `retain()` or `clone()` it. Do not touch a loan after emitting it.',
  },
  TENSOR_RETAIN_LIMIT_EXCEEDED: {
    id: 3020,
    severity: 'error',
    meaning: 'More tensors were retained at once than the input declares.',
    remedy: "Release one first, or raise the input's `retain` option.",
  },
  TENSOR_SPEC_VIOLATED: {
    id: 3021,
    severity: 'error',
    meaning: "An emitted tensor does not satisfy its output's spec.",
    remedy: 'Emit a tensor of the declared dtype, shape and memory, or widen the spec.',
  },
  TENSOR_FORWARD_UNDECLARED: {
    id: 3022,
    severity: 'error',
    meaning: 'A tensor was emitted on an output that may not carry it.',
    remedy:
      "List the tensor's input in the output's `forwards`, or fill a loan from this output's `allocateTensor()`.",
  },
  RUNTIME_EMIT_OUTSIDE_ACTIVATION: {
    id: 3023,
    severity: 'error',
    meaning: 'An operator emitted while neither its `compute` nor its `finish` was running.',
    remedy:
      'Await the work inside `compute`, or push from callbacks into an `Inbox` and run on `onNotified`.',
  },
  RUNTIME_RESOURCE_UNAVAILABLE: {
    id: 3024,
    severity: 'error',
    meaning: 'The memory for a queue or a tensor pool could not be had.',
    remedy:
      "Lower the depths or the tensor's bound, and give the run a device for memory that is not the host's.",
  },
  RUNTIME_CALLBACK_HUNG: {
    id: 3025,
    severity: 'error',
    meaning: 'A callback had not returned five seconds into a stop.',
    remedy:
      'If it computes, look for an endless loop. If it awaits, pass `ctx.signal` to what it waits for.',
  },
  RUNTIME_OPERATOR_RESTARTED: {
    id: 3026,
    severity: 'warning',
    meaning: "An operator's `compute` failed, and its restart policy started it again.",
    remedy: 'Look into the error; the samples of the failed activation were not processed.',
  },
  RUNTIME_RESTART_RESTORED: {
    id: 3027,
    severity: 'warning',
    meaning: 'A restart failed, and the operator was started again with its previous parameters.',
    remedy: 'Correct the new values, or what made the hook fail, and try again.',
  },
  TEMPORAL_HISTORY_TOO_SHORT: {
    id: 3028,
    severity: 'warning',
    meaning: 'A full history gave up a sample that a later activation needed.',
    remedy:
      "Raise the input's `queueDepth` to what the record requires, or declare the producer's `rate`.",
  },
  TEMPORAL_FEEDBACK_STALLED: {
    id: 3030,
    severity: 'error',
    meaning: 'A `previous` input waits for a sample that nothing can send any more.',
    remedy:
      'Have each operator of the loop emit once for each sample, or read the input with `latestWithin`.',
  },
  TEMPORAL_FEEDBACK_OVERFLOW: {
    id: 3031,
    severity: 'error',
    meaning: 'More samples came to a `previous` input than it holds.',
    remedy:
      'Send one sample for each activation, or read the input with `latestWithin` or `drainAll`.',
  },
} as const satisfies Record<string, TokenEntry>;
