import type { PlanGraph } from '@hsdk/compile';
import { DeadlockDetector } from '../diagnose/deadlock.ts';
import { endStall, isAwaitingSample, previousQueuesOf } from '../diagnose/loops.ts';
import type { ThreadMonitor } from '../diagnose/monitor.ts';
import { NO_WAITS, type Waits, waitsOf } from '../diagnose/waits.ts';
import type { InputQueue } from '../edges/input-queue.ts';
import type { PreviousQueue } from '../edges/previous-queue.ts';
import type { Node } from '../kernel/node.ts';
import type { RingEnd } from './rings/ring.ts';

/** The longest between two checks of a queue that stays full. */
const MAX_DELAY_MS = 128;
/** Asking every thread takes long, so a cycle lets this share of the depth go before the next check. */
const SHARE_OF_DEPTH = 1 / 4;
/** How long a `previous` input waits for one sample before all threads are asked whether it can come. */
const LOOP_CHECK_MS = 50;

/** One thread at one moment, as plain data. */
export interface ThreadWaits {
  readonly operators: ReadonlyMap<number, Waits>;
  /** The inputs that may be on a cycle of waits. */
  readonly suspects: readonly number[];
  /** The `previous` inputs that a candidate waits for. */
  readonly awaitedInputs: readonly number[];
  readonly rings: readonly RingEnd[];
}

/**
 * Finds the full inputs on cycles of waits that span threads, or if there are none the `previous`
 * inputs that can get no sample. Each thread was seen at a moment of its own,
 * so a wait across a ring counts only if both ends agree on that ring. Then only the operator waited
 * for could have ended the wait, after it was seen; and on a cycle none can be the first.
 */
export function findCycles(graph: PlanGraph, threads: readonly ThreadWaits[]): number[] {
  const operators = new Map(threads.flatMap((thread) => [...thread.operators]));
  const rings = threads.flatMap((thread) => thread.rings);
  const isMoving = (input: number): boolean => {
    const [one, other] = rings.filter((end) => end.input === input);
    return one !== undefined && (one.count !== other.count || one.limit !== other.limit);
  };
  const detector = new DeadlockDetector(graph, (id) => operators.get(id) ?? NO_WAITS, isMoving);
  const full = detector.find(threads.flatMap(({ suspects }) => suspects));
  return full.length > 0
    ? full
    : detector.findSilent(threads.flatMap(({ awaitedInputs }) => awaitedInputs));
}

/** Watches one thread for a join input that stays full or a loop that stands still, and then asks for a check of all threads. */
export class DeadlockWatch {
  private readonly queues: readonly InputQueue[];
  /** Their counts of samples at the last check, and in the last snapshot. */
  private checkedCounts: number[] = [];
  private snapshotCounts: number[] = [];
  private timeout: ReturnType<typeof setTimeout> | undefined;
  private delayMs = 1;
  /** Whether a cycle has just been broken here, so that the next full queue is likely on one too. */
  private justBrokeCycle = false;
  private readonly loops: readonly PreviousQueue[];
  private readonly loopTimer: ReturnType<typeof setInterval> | undefined;
  /** Their counts of samples when that timer last fired. */
  private readonly loopCounts: number[] = [];

  constructor(
    private readonly graph: PlanGraph,
    private readonly nodes: readonly Node[],
    private readonly monitor: ThreadMonitor,
    private readonly askForCheck: () => void,
  ) {
    this.queues = nodes.flatMap(({ inputs }) => inputs.filter(({ kind }) => kind !== 'driver'));
    this.loops = previousQueuesOf(nodes);
    if (this.loops.length > 0) this.loopTimer = setInterval(this.checkLoops, LOOP_CHECK_MS);
  }

  poll(): void {
    if (this.queues.length === 0 || (this.timeout !== undefined && !this.justBrokeCycle)) return;
    if (!this.queues.some(this.isSuspect)) return;
    if (this.justBrokeCycle) this.askForCheck();
    this.justBrokeCycle = false;
    clearTimeout(this.timeout);
    this.delayMs = 1;
    this.wait();
  }

  snapshot(rings: readonly RingEnd[]): ThreadWaits {
    const { nodes, queues } = this;
    // On a busy thread, a full input may not have had its chance to make room yet.
    for (const node of nodes) node.backpressure.resolveFull();
    this.snapshotCounts = this.countSamples();
    return {
      operators: new Map(nodes.map((node) => [node.plan.id, waitsOf(node)])),
      suspects: queues.filter(this.isSuspect).map(({ input }) => input),
      awaitedInputs: this.loops.filter(isAwaitingSample).map(({ input }) => input),
      rings,
    };
  }

  /** Ends the waits of those of these inputs that are here, unless they have moved since the snapshot. */
  breakCycles(inputs: readonly number[]): void {
    for (const [index, queue] of this.queues.entries()) {
      const hasMoved = queue.counts.accepted !== this.snapshotCounts[index];
      if (!inputs.includes(queue.input) || hasMoved) continue;
      const stalled = this.loops.find((it) => it === queue && isAwaitingSample(it));
      if (stalled) endStall(this.graph, stalled);
      if (!this.isSuspect(queue)) continue;
      const { depth, reserve } = queue.spec;
      queue.breakCycle(Math.max(1, Math.floor((SHARE_OF_DEPTH * depth) / reserve)));
      this.justBrokeCycle = true;
    }
  }

  stop(): void {
    clearInterval(this.loopTimer);
    clearTimeout(this.timeout);
    this.timeout = undefined;
  }

  private readonly isSuspect = (queue: InputQueue): boolean => this.monitor.isSuspect(queue);

  private countSamples(): number[] {
    return this.queues.map(({ counts }) => counts.accepted);
  }

  private wait(): void {
    this.checkedCounts = this.countSamples();
    this.timeout = setTimeout(this.check, this.delayMs);
    this.delayMs = Math.min(2 * this.delayMs, MAX_DELAY_MS);
  }

  private readonly checkLoops = (): void => {
    for (const [index, queue] of this.loops.entries()) {
      if (isAwaitingSample(queue) && queue.counts.accepted === this.loopCounts[index])
        this.askForCheck();
      this.loopCounts[index] = queue.counts.accepted;
    }
  };

  private readonly check = (): void => {
    const { queues, checkedCounts, isSuspect } = this;
    this.timeout = undefined;
    if (queues.some((it, index) => isSuspect(it) && it.counts.accepted === checkedCounts[index])) {
      this.askForCheck();
    }
    if (queues.some(isSuspect)) this.wait();
  };
}
