import type { PlanGraph } from '@hsdk/compile';
import { InputQueue } from '../edges/input-queue.ts';
import type { PreviousQueue } from '../edges/previous-queue.ts';
import type { BitSet } from '../kernel/bit-set.ts';
import type { Node } from '../kernel/node.ts';
import type { Monitor, Scheduler } from '../kernel/scheduler.ts';
import { DeadlockDetector, operatorsOnLoops } from './deadlock.ts';
import { watchHeldSource } from './held-source.ts';
import { endStall, isAwaitingSample, previousQueuesOf } from './loops.ts';
import { watchShortAnchor } from './short-anchor.ts';
import { StarvationWatch } from './starvation.ts';
import { NO_WAITS, type Waits, waitsOf } from './waits.ts';

const STALLED_SWEEPS = 1_000_000;

/** Watches one thread's operators: breaks their deadlocks, and warns of those that do not run. */
export class ThreadMonitor implements Monitor {
  private onLoops: ReadonlySet<number> | undefined;
  /** The sweep in which simulated time last moved; infinite once a stall has been reported. */
  private timeMovedInSweep = 0;
  /** None if the run has other threads, since all are then checked together. */
  private readonly loops: readonly PreviousQueue[];

  constructor(
    private readonly graph: PlanGraph,
    private readonly scheduler: Scheduler,
  ) {
    const nodes = scheduler.tasks.map(({ node }) => node);
    this.loops = scheduler.others ? [] : previousQueuesOf(nodes);
    for (const node of nodes) {
      if (node.plan.part) continue;
      const { kind } = node.plan.trigger;
      if (node.inputs.length > 1 || node.inputs[0]?.isSide) new StarvationWatch(graph, node);
      if (node.isSource && (kind === 'onClock' || kind === 'onTimer')) watchHeldSource(graph, node);
      if (kind === 'onWindow') watchShortAnchor(graph, node, this.snapshot);
    }
  }

  /** Whether an input may be deadlocked. This cheap test rules out nearly all that are only full for now. */
  isSuspect(queue: InputQueue): boolean {
    if (!queue.canDrop || queue.closed || !queue.holds()) return false;
    const { plan, state, trigger, isSkipping } = queue.consumer as Node;
    if (queue.kind === 'drain' && isSkipping) return true;
    this.onLoops ??= operatorsOnLoops(this.graph);
    if (!this.onLoops.has(plan.id) || !state.isIdle) return false;
    return Number.isNaN(trigger.nextTime()) || trigger.awaitedPrevious !== undefined;
  }

  breakCycles(held: BitSet): void {
    let suspects: InputQueue[] | undefined;
    for (let rank = held.next(0); rank >= 0; rank = held.next(rank + 1)) {
      for (const edge of this.scheduler.tasks[rank].node.backpressure.edges) {
        if (!(edge instanceof InputQueue) || !this.isSuspect(edge)) continue;
        suspects ??= [];
        suspects.push(edge);
      }
    }
    if (suspects === undefined) return;
    const detector = new DeadlockDetector(this.graph, this.snapshot);
    const found = detector.find(suspects.map(({ input }) => input));
    for (const queue of suspects) if (found.includes(queue.input)) queue.breakCycle(1);
  }

  checkLoops(): void {
    const { loops, graph } = this;
    for (let index = 0; index < loops.length; index++) {
      const queue = loops[index];
      if (!isAwaitingSample(queue) || this.isSampleComing(queue)) continue;
      const silent = new DeadlockDetector(graph, this.snapshot).findSilent([queue.input]);
      if (silent.length > 0) endStall(graph, queue);
    }
  }

  /** Notices a source that keeps a simulated clock from ever moving. */
  checkProgress(hasMoved: boolean): void {
    const { sweep, time, nodes } = this.scheduler;
    if (hasMoved) this.timeMovedInSweep = Math.max(this.timeMovedInSweep, sweep);
    if (sweep - this.timeMovedInSweep < STALLED_SWEEPS) return;
    const isStuck = (setAt = sweep): boolean => sweep - setAt >= STALLED_SWEEPS;
    const timer = time.clocks.find(({ timers }) => isStuck(timers.first?.setAt))?.timers.first;
    if (timer === undefined) return;
    const sources = nodes.filter(({ inputs }) => inputs.every(({ isSide }) => isSide));
    for (const source of sources) source.interrupt();
    const [busiest] = sources.sort((a, b) => b.activations - a.activations);
    if (!(busiest?.activations >= STALLED_SWEEPS)) return;
    this.timeMovedInSweep = Number.POSITIVE_INFINITY;
    const waiter = nodes[timer.rank];
    busiest.reportWith('RUNTIME_CLOCK_STALLED', {
      related: { operator: waiter.plan.id },
      detail: {
        message: `${busiest.path} has run a million times at one instant, while ${waiter.path} waits for simulated time to move.`,
      },
    });
  }

  /** A cheap test, for a producer that is busy or has a tick ahead. */
  private isSampleComing({ input }: PreviousQueue): boolean {
    const { inputs, outputs, flows } = this.graph;
    const { operator } = outputs[flows[inputs[input].flow as number].output];
    const { state, trigger, isFree, isSkipping } = this.scheduler.nodes[operator];
    return !state.isIdle || (isFree && !isSkipping && !Number.isNaN(trigger.nextTime()));
  }

  private readonly snapshot = (operator: number): Waits => {
    const node = this.scheduler.nodes[operator];
    return node ? waitsOf(node) : NO_WAITS;
  };
}
