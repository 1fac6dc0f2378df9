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
  readonly reuseMaxAgeNs: number | null;
  readonly otherwise: 'absent' | 'skip' | 'safeDefault';
}

/** A parameter of an operator. */
export interface PlannedParam {
  readonly name: string;
  readonly mutable: 'runtime' | 'restart' | null;
  readonly sensitive: boolean;
  readonly description: string | null;
  /** The value as canonical text; null when it has none, or is sensitive. */
  readonly value: string | null;
}

/** An operator. Ids follow topological order, ties by path. */
export interface PlannedOperator {
  readonly id: number;
  readonly path: string;
  readonly className: string;
  readonly partition: number;
  /** The clock of its `onClock`, else its graph's default. */
  readonly clock: number | null;
  /** In the order the operator declares them, as are its outputs and parameters. */
  readonly inputs: readonly number[];
  readonly outputs: readonly number[];
  readonly params: readonly PlannedParam[];
  readonly trigger: PlannedTrigger;
  /** How its `onPredicate` fires, if it has one. */
  readonly predicate: 'risingEdge' | 'everyTrue' | null;
  readonly completeAfter: number | null;
  readonly maxStartDelay: { readonly limitNs: number; readonly policy: StartDelayPolicy } | null;
  readonly resetAfterNs: number;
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
  readonly streams?: number;
  /** Only in an expanded plan. */
  readonly part?: StagePart;
}

/** One of the operators that a replicated stage runs as. */
export interface StagePart {
  /** The stage's path. */
  readonly stage: string;
  readonly role: 'dispatch' | 'replica' | 'merge';
  /** Which replica it is; 0 for the other two. */
  readonly index: number;
  readonly replicas: number;
  readonly streams: number | null;
}

/** A payload type, by name. */
export interface PlannedPayload {
  readonly kind: PayloadKind;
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
  readonly floor: number;
  readonly rateHz: number | null;
  readonly horizonNs: number | null;
  /** What an automatic depth adds to the horizon: the option `slack`, or 0. */
  readonly slackNs: number;
  /** The depth for the horizon alone, with headroom. */
  readonly recommended: number | null;
}

/** What inputs and outputs share. Ids follow their operators', then the order of declaration. */
export interface PlannedPort {
  readonly id: number;
  /** As `operator.port`. */
  readonly path: string;
  readonly operator: number;
  readonly name: string;
  readonly payload: PlannedPayload;
}

/** An input and its queue. */
export interface PlannedInput extends PlannedPort {
  /** Under `onAnyInput` every input is a driver, and may have a scalar selector as well. */
  readonly role: 'driver' | 'anchor' | 'member' | 'side';
  readonly selector: PlannedSelector | null;
  readonly missing: PlannedMissing;
  /** Null for an optional input that is not connected; its depth is then 1. */
  readonly flow: number | null;
  readonly depth: number;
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
  readonly retain: number;
}

/** An output. */
export interface PlannedOutput extends PlannedPort {
  readonly maxEmitsPerCompute: number;
  readonly onFull: 'hold' | 'refuse';
  /** The inputs whose tensors it may carry on. */
  readonly forwards: readonly number[];
  readonly flows: readonly number[];
  /** Declared or inferred. */
  readonly rateHz: number | null;
  readonly pool: PlannedPool | null;
}

/** The tensor slots of an output. */
export interface PlannedPool {
  readonly slots: number;
  readonly slotBytes: number;
  /** Absent for the host's. */
  readonly memory?: 'gpu';
  /** The partitions that its tensors can reach, if those are more than its own. */
  readonly sharedBy?: readonly number[];
}

/** The shared memory of a flow between two threads. */
export interface PlannedRing {
  readonly slots: number;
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
  readonly id: number;
  readonly output: number;
  readonly input: number;
  readonly policy: QueuePolicy;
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
  readonly ring?: PlannedRing;
  /** Set if it closes a loop. It then has no part in the order of the operators. */
  readonly feedback?: true;
}

/** A declared clock. Ids follow names. */
export interface PlannedClock {
  readonly id: number;
  readonly name: string;
  readonly kind: 'realtime' | 'playback' | 'simulated' | 'manual';
  readonly speed: number | null;
  /** In decimal. */
  readonly epochNs: string | null;
}

/** A thread. Partition 0 is the caller's, named `main`. */
export interface PlannedPartition {
  readonly id: number;
  readonly name: string;
}

/** One end of a topic. */
export interface PlannedEndpoint {
  readonly name: string;
  readonly naming: 'given' | 'pinned' | 'generated';
  readonly uri: string;
  readonly direction: 'import' | 'export';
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
  readonly name: string;
  readonly operators: readonly PlannedOperator[];
  readonly inputs: readonly PlannedInput[];
  readonly outputs: readonly PlannedOutput[];
  readonly flows: readonly PlannedFlow[];
  readonly clocks: readonly PlannedClock[];
  readonly partitions: readonly PlannedPartition[];
  /** The endpoint catalog, in order of operator; left out if the graph has no topics. */
  readonly endpoints?: readonly PlannedEndpoint[];
  /** The bytes of all pools, rings and fixed-size queue storage, if every one were full. */
  readonly memoryBytes: number;
}
