import type { QueuePolicy, StartDelayPolicy } from '@hsdk/graph';

// A sketch is plain data in milliseconds, so that a failing case prints as something to paste.

/** One sample of a stream: when it is sent, and how it is stamped. */
export interface Arrival {
  /** When it is sent. */
  readonly atMs: number;
  /** Its capture time. */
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
  /** Which samples an activation gets. */
  readonly selector?: SelectorSketch;
  /** The `maxAge` of a `reuseLast`, which is tried before `otherwise`. */
  readonly reuseMs?: number;
  /** What happens when there is still no sample. */
  readonly otherwise?: 'skip' | 'safeDefault';
}

/** A contract that compiles. */
export interface ContractSketch {
  /** When the operator runs. */
  readonly trigger: TriggerSketch;
  /** The selector and missing-data policy of each input. */
  readonly inputs: readonly InputRules[];
  /** Wraps the trigger in `onPredicate`, which gives these answers in turn, over and over. */
  readonly predicate?: {
    readonly firing: 'risingEdge' | 'everyTrue';
    readonly answers: readonly boolean[];
  };
  /** What to pass to the contract's `maxStartDelay`. */
  readonly maxStartDelay?: { readonly limitMs: number; readonly policy: StartDelayPolicy };
  /** What to pass to the contract's `resetAfter`. */
  readonly resetAfterMs?: number;
  /** What to pass to the contract's `completeAfter`. */
  readonly completeAfter?: number;
  /** What to pass to the contract's `restartOnFailure`. */
  readonly restartOnFailure?: { readonly attempts: number; readonly backoffMs: number };
}

/** What feeds one input. */
export interface FlowSketch {
  /** The index of an operator, and of its output. Without it the input is unconnected. */
  readonly from?: readonly [operator: number, output: number];
  /** Whether it closes a loop. Any other flow comes from an earlier operator. */
  readonly feedback?: boolean;
  /** The depth of its queue; the compiler's choice unless given. */
  readonly queueDepth?: number;
  /** What happens when its queue is full. */
  readonly queuePolicy?: QueuePolicy;
  /** How many of its tensors the operator keeps past their activations. */
  readonly retain?: number;
}

/** One output. Whatever its payload, a sample carries one number. */
export interface OutputSketch {
  /** A `u32` unless given. */
  readonly payload?: 'struct' | 'list' | 'message' | 'tensor';
  /** Its `maxEmitsPerCompute`. */
  readonly maxEmits?: number;
  /** Makes a full receiver refuse the emit, where it would hold the operator back. */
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
  /** When it runs, and on which samples. */
  readonly contract: ContractSketch;
  /** One for each input of the contract. */
  readonly flows: readonly FlowSketch[];
  /** Its outputs. */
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
