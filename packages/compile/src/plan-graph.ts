import type { PayloadKind, QueuePolicy, StartDelayPolicy } from '@hsdk/graph';

// Everything here is plain, frozen data that survives JSON. Each id indexes its own list.

/** When an operator runs. Under `onPredicate` this is the inner trigger. Inputs are given by id. */
export type PlannedTrigger =
  | { readonly kind: 'inert' }
  | { readonly kind: 'onAnyInput' }
  | { readonly kind: 'onEach'; readonly input: number }
  | { readonly kind: 'onWindow'; readonly anchor: number; readonly maxWaitNs: number }
  | { readonly kind: 'onAligned'; readonly members: readonly number[]; readonly windowNs: number }
  /** A period that comes from a rate keeps its fraction, so that ticks do not drift. */
  | { readonly kind: 'onClock'; readonly periodNs: number; readonly startAt: number | null }
  | { readonly kind: 'onTimer' }
  | {
      readonly kind: 'onNotified';
      readonly inbox: string;
      readonly capacity: number;
      readonly onFull: 'refuse' | 'dropOldest';
    }
  | { readonly kind: 'onReady' };

/** Which samples of a side input an activation gets. */
export type PlannedSelector =
  | { readonly kind: 'exact' }
  | { readonly kind: 'latestWithin'; readonly maxAgeNs: number }
  | { readonly kind: 'nearestWithin'; readonly maxSkewNs: number }
  | { readonly kind: 'drainAll' }
  | { readonly kind: 'previous' }
  | { readonly kind: 'bracketedWindow'; readonly lookbehind: number; readonly lookahead: number };

/** What happens when a selector finds nothing: first `reuseLast`, if given, and then `otherwise`. */
export interface PlannedMissing {
  /** The `maxAge` of its `reuseLast`; null without one. */
  readonly reuseMaxAgeNs: number | null;
  /** Whether the operator then runs without the input, does not run, or gets a default. */
  readonly otherwise: 'absent' | 'skip' | 'safeDefault';
}

/** A parameter of an operator. */
export interface PlannedParam {
  /** The name of its field. */
  readonly name: string;
  /** Whether a run may change it: between activations, by a restart, or (null) not at all. */
  readonly mutable: 'runtime' | 'restart' | null;
  /** Whether its value is kept out of plans, logs and recordings. */
  readonly sensitive: boolean;
  /** What it is for, in its author's words. */
  readonly description: string | null;
  /** The value as canonical text; null when it has none, or is sensitive. */
  readonly value: string | null;
}

/** An operator. Ids follow topological order, ties by path. */
export interface PlannedOperator {
  /** Its index in the plan's `operators`. */
  readonly id: number;
  /** Its name, after those of the graphs that it is embedded in: `rig/fusion`. */
  readonly path: string;
  /** The name of its class. */
  readonly className: string;
  /** The id of the thread that it runs on. */
  readonly partition: number;
  /** The clock of its `onClock`, else its graph's default. */
  readonly clock: number | null;
  /** The ids of its inputs, in the order that it declares them. */
  readonly inputs: readonly number[];
  /** The ids of its outputs, in the order that it declares them. */
  readonly outputs: readonly number[];
  /** Its parameters, in the order that it declares them. */
  readonly params: readonly PlannedParam[];
  /** When it runs. */
  readonly trigger: PlannedTrigger;
  /** How its `onPredicate` fires, if it has one. */
  readonly predicate: 'risingEdge' | 'everyTrue' | null;
  /** The number of successful activations after which it finishes, if any. */
  readonly completeAfter: number | null;
  /** How late an activation may begin, and what happens to a later one. */
  readonly maxStartDelay: { readonly limitNs: number; readonly policy: StartDelayPolicy } | null;
  /** How far back a capture time must jump to count as a reset of the sensor's clock. */
  readonly resetAfterNs: number;
  /** How it is restarted after a failure; null if it is not. */
  readonly restart: {
    /** Null for `Infinity`, which JSON cannot hold. */
    readonly attempts: number | null;
    readonly backoffNs: number;
    readonly maxBackoffNs: number;
  } | null;
  /**
   * How many of the sources that drive it, following drivers, anchors and members upstream, are
   * `onReady`. An operator whose own trigger needs no input counts as its own only source.
   */
  readonly readySources: 'all' | 'some' | 'none';
  /** For a replicated stage. Its replicas run on the partitions `path/0`, `path/1` and so on. */
  readonly replicas?: number;
  /** How many streams a replicated stage serves, if it was given `streams`. */
  readonly streams?: number;
  /** Only in an expanded plan. */
  readonly part?: StagePart;
}

/** One of the operators that a replicated stage runs as. */
export interface StagePart {
  /** The stage's path. */
  readonly stage: string;
  /** Whether it deals out the samples, works on them, or puts the results back in order. */
  readonly role: 'dispatch' | 'replica' | 'merge';
  /** Which replica it is; 0 for the other two. */
  readonly index: number;
  /** How many replicas the stage has. */
  readonly replicas: number;
  /** How many streams the stage serves; null if it was not given `streams`. */
  readonly streams: number | null;
}

/** A payload type, by name. */
export interface PlannedPayload {
  /** What sort of type it is, such as `'struct'` or `'tensor'`. */
  readonly kind: PayloadKind;
  /** Its kind, name and layout as text. Ports connect when these are equal. */
  readonly identity: string;
}

/** Why a queue has its depth. */
export interface DepthEvidence {
  /**
   * `'memory'` is for a join of host tensors: as many places as fit in its share of memory. `'cap'`
   * is the input's `maxQueueDepth`.
   */
  readonly rule:
    | 'flow'
    | 'input'
    | 'rate'
    | 'memory'
    | 'cap'
    | 'floor'
    | 'fallback'
    | 'unconnected';
  /** The least depth that works: as many samples as are emitted or selected at once. */
  readonly floor: number;
  /** The producer's rate, if it is known. */
  readonly rateHz: number | null;
  /** How long a sample may have to stay in the queue, if that is known. */
  readonly horizonNs: number | null;
  /** What an automatic depth adds to the horizon: the option `slack`, or 0. */
  readonly slackNs: number;
  /** The depth for the horizon alone, with headroom. */
  readonly recommended: number | null;
}

/** What inputs and outputs share. Ids follow their operators', then the order of declaration. */
export interface PlannedPort {
  /** Its index in the plan's `inputs` or `outputs`. */
  readonly id: number;
  /** As `operator.port`. */
  readonly path: string;
  /** The id of its operator. */
  readonly operator: number;
  /** Its name within its operator. */
  readonly name: string;
  /** The type of its samples. */
  readonly payload: PlannedPayload;
}

/** An input and its queue. */
export interface PlannedInput extends PlannedPort {
  /** Under `onAnyInput` every input is a driver, and may have a scalar selector as well. */
  readonly role: 'driver' | 'anchor' | 'member' | 'side';
  /** Which samples an activation gets; null if the contract names no selector. */
  readonly selector: PlannedSelector | null;
  /** What happens when the selector finds nothing. */
  readonly missing: PlannedMissing;
  /** Null for an optional input that is not connected; its depth is then 1. */
  readonly flow: number | null;
  /** How many samples may wait in its queue. */
  readonly depth: number;
  /** Why it has that depth. */
  readonly evidence: DepthEvidence;
  /**
   * The most samples that it can hold at once. A queue that may give up its oldest sample keeps
   * those in use beside its depth: one, or as many again for a batch.
   */
  readonly capacity: number;
  /**
   * How much of an automatic depth may fill up behind a slow consumer; null if all of it may. At an
   * aligned member it counts complete sets, and at an anchor those whose wait is over: beyond it, a
   * blocking flow holds its producer and a `dropOldest` flow drops. A history that holds more
   * samples than this discards those that are too old for the last activation.
   */
  readonly backlog: number | null;
  /** How many of its tensors the operator may keep past their activations. */
  readonly retain: number;
}

/** An output. */
export interface PlannedOutput extends PlannedPort {
  /** How many samples one activation may emit here. */
  readonly maxEmitsPerCompute: number;
  /** With a receiver full: whether the operator is held back, or the emit is refused. */
  readonly onFull: 'hold' | 'refuse';
  /** The inputs whose tensors it may carry on. */
  readonly forwards: readonly number[];
  /** The ids of the flows that leave it. */
  readonly flows: readonly number[];
  /** How often it emits, as declared or inferred; null if that is not known. */
  readonly rateHz: number | null;
  /** Its tensor pool, if it has one. */
  readonly pool: PlannedPool | null;
}

/** The tensor slots of an output. */
export interface PlannedPool {
  /** How many tensors it can lend at once. */
  readonly slots: number;
  /** The size of the largest tensor. */
  readonly slotBytes: number;
  /** Absent for the host's. */
  readonly memory?: 'gpu';
  /** The partitions that its tensors can reach, if those are more than its own. */
  readonly sharedBy?: readonly number[];
}

/** The shared memory of a flow between two threads. */
export interface PlannedRing {
  /** How many samples it holds. */
  readonly slots: number;
  /** The size of one slot. */
  readonly recordBytes: number;
  /** The room for encoded strings and messages. */
  readonly arenaBytes: number;
  /** How many samples it can hold that displace older ones, which a busy consumer has yet to drop. */
  readonly overlap: number;
}

/**
 * What it costs to make a producer wait, by the sources that drive it.
 *
 * - `'unpaced'`: all are `onReady`. Waiting costs nothing.
 * - `'paced'`: all are `onReady`, `onTimer` or blocking imports. Waiting costs time, and no data.
 * - `'live'`: one is `onClock`, `onNotified` or a `dropOldest` import. Waiting costs data.
 */
export type Pacing = 'unpaced' | 'paced' | 'live';

/** A flow. Ids follow their inputs'. */
export interface PlannedFlow {
  /** Its index in the plan's `flows`. */
  readonly id: number;
  /** The id of the output that it comes from. */
  readonly output: number;
  /** The id of the input that it feeds. */
  readonly input: number;
  /** What happens when the input's queue is full. */
  readonly policy: QueuePolicy;
  /** What sets the pace of its samples, which decides whether its producer can wait. */
  readonly pacing: Pacing;
  /**
   * Whether it is blocking, and only `onReady` and `onTimer` sources drive its producer and its
   * consumer. To drop a sample that is needed then fails the run.
   */
  readonly lossless: boolean;
  /**
   * `'direct'` on a blocking flow into the only input of an `onEach` or `onAnyInput` operator,
   * which then runs straight after its producer, without a turn of the scheduler. `'ring'`
   * between two threads.
   */
  readonly carry: 'direct' | 'queue' | 'ring';
  /** Its shared memory, if it goes between two threads. */
  readonly ring?: PlannedRing;
  /** Set if it closes a loop. It then has no part in the order of the operators. */
  readonly feedback?: true;
}

/** A declared clock. Ids follow names. */
export interface PlannedClock {
  /** Its index in the plan's `clocks`. */
  readonly id: number;
  /** The name that it was declared with. */
  readonly name: string;
  /** How it moves. */
  readonly kind: 'realtime' | 'playback' | 'simulated' | 'manual';
  /** The speed of a `PlaybackClock`; null for any other. */
  readonly speed: number | null;
  /** Its time 0 in nanoseconds since 1970, as decimal text; null if it was given none. */
  readonly epochNs: string | null;
}

/** A thread. Partition 0 is the caller's, named `main`. */
export interface PlannedPartition {
  /** Its index in the plan's `partitions`. */
  readonly id: number;
  /** The name that it was declared with. */
  readonly name: string;
}

/** One end of a topic. */
export interface PlannedEndpoint {
  /** The endpoint's name. */
  readonly name: string;
  /** How it got that name. */
  readonly naming: 'given' | 'pinned' | 'generated';
  /** The topic's address. */
  readonly uri: string;
  /** Whether the graph receives the topic or sends it. */
  readonly direction: 'import' | 'export';
  /** The type of its samples. */
  readonly payload: PlannedPayload;
  /** That of its flow. An import is `'dropOldest'` only if all of its flows are. */
  readonly policy: QueuePolicy;
  /** The group that an import shares the topic's samples with, if any. */
  readonly group?: string;
  /** The operator that stands for it. */
  readonly operator: number;
}

/** All that a plan has decided. */
export interface PlanGraph {
  /** The graph's name. */
  readonly name: string;
  /** Every operator, indexed by id. */
  readonly operators: readonly PlannedOperator[];
  /** Every input, indexed by id. */
  readonly inputs: readonly PlannedInput[];
  /** Every output, indexed by id. */
  readonly outputs: readonly PlannedOutput[];
  /** Every flow, indexed by id. */
  readonly flows: readonly PlannedFlow[];
  /** Every clock, indexed by id. */
  readonly clocks: readonly PlannedClock[];
  /** Every thread, indexed by id. */
  readonly partitions: readonly PlannedPartition[];
  /** The endpoint catalog, in order of operator; left out if the graph has no topics. */
  readonly endpoints?: readonly PlannedEndpoint[];
  /** The bytes of all pools, rings and fixed-size queue storage, if every one were full. */
  readonly memoryBytes: number;
}
