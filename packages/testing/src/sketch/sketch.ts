import type { QueuePolicy, StartDelayPolicy } from '@hsdk/graph';

// A sketch is plain data in milliseconds, so that a failing case prints as something to paste.

/** One sample of a stream: when it is sent, and how it is stamped. */
export interface Arrival {
  readonly atMs: number;
  readonly captureMs: number;
}

/** A trigger. `onEach` and `onWindow` follow the first input, `onAligned` the first `members`. */
export type TriggerSketch =
  | { readonly kind: 'onAnyInput' | 'onEach' | 'onTimer' | 'onNotified' | 'onReady' }
  | { readonly kind: 'onWindow'; readonly maxWaitMs: number }
  | { readonly kind: 'onAligned'; readonly members: number; readonly windowMs: number }
  | { readonly kind: 'onClock'; readonly periodMs: number; readonly startAtMs?: number };

/** A selector. */
export type SelectorSketch =
  | { readonly kind: 'exact' | 'drainAll' | 'previous' }
  | { readonly kind: 'latestWithin'; readonly maxAgeMs: number }
  | { readonly kind: 'nearestWithin'; readonly maxSkewMs: number }
  | { readonly kind: 'bracketedWindow'; readonly lookbehind: number; readonly lookahead: number };

/** What a contract says of one input. A driver has none of it, unless under `onAnyInput`. */
export interface InputRules {
  readonly selector?: SelectorSketch;
  /** The `maxAge` of a `reuseLast`, which is tried before `otherwise`. */
  readonly reuseMs?: number;
  readonly otherwise?: 'skip' | 'safeDefault';
}

/** A contract that compiles. */
export interface ContractSketch {
  readonly trigger: TriggerSketch;
  readonly inputs: readonly InputRules[];
  /** Wraps the trigger in `onPredicate`, which gives these answers in turn, over and over. */
  readonly predicate?: {
    readonly firing: 'risingEdge' | 'everyTrue';
    readonly answers: readonly boolean[];
  };
  readonly maxStartDelay?: { readonly limitMs: number; readonly policy: StartDelayPolicy };
  readonly resetAfterMs?: number;
  readonly completeAfter?: number;
  readonly restartOnFailure?: { readonly attempts: number; readonly backoffMs: number };
}

/** What feeds one input. */
export interface FlowSketch {
  /** The index of an operator, and of its output. Without it the input is unconnected. */
  readonly from?: readonly [operator: number, output: number];
  /** Whether it closes a loop. Any other flow comes from an earlier operator. */
  readonly feedback?: boolean;
  readonly queueDepth?: number;
  readonly queuePolicy?: QueuePolicy;
  /** How many of its tensors the operator keeps past their activations. */
  readonly retain?: number;
}

/** One output. Whatever its payload, a sample carries one number. */
export interface OutputSketch {
  /** A `u32` unless given. */
  readonly payload?: 'struct' | 'list' | 'message' | 'tensor';
  readonly maxEmits?: number;
  readonly onFull?: 'refuse';
  /** The index of an input whose tensor it carries on, whenever that input has one. */
  readonly forwards?: number;
}

/** What one callback does. */
export interface Step {
  /** First it awaits a promise that takes no time, or sleeps for so many milliseconds. */
  readonly waits?: 'promise' | number;
  /** How often it emits on each output, up to that output's budget; once unless given. */
  readonly emits?: readonly number[];
  /** Added to the capture times. */
  readonly shiftMs?: number;
  /** Last it throws, calls `ctx.complete()`, or takes a loan that it does not emit. */
  readonly ends?: 'throwing' | 'completing' | 'borrowing';
}

/** One operator. */
export interface OperatorSketch {
  readonly contract: ContractSketch;
  /** One for each input of the contract. */
  readonly flows: readonly FlowSketch[];
  readonly outputs: readonly OutputSketch[];
  /** The samples of `onTimer`, `onNotified` or `onReady`. Only `onTimer` keeps to their `atMs`. */
  readonly schedule?: readonly Arrival[];
  /** Its activations take these in turn, over and over. */
  readonly steps: readonly Step[];
  /** Without it the operator has no `finish()`. */
  readonly finish?: Step;
  /** The name of its partition. Without it the operator is on the caller's thread. */
  readonly partition?: string;
}

/** A finite graph that compiles, in topological order. */
export type GraphSketch = readonly OperatorSketch[];
